"""A whole linked game that plays itself through the buttons."""

from battleship_sim.desk.desk import Desk
from battleship_sim.desk.pilot import Pilot
from battleship_sim.desk.views.terminal import plain_picture
from battleship_sim.errors import UserError

LOOK_EVERY_MS = 500
PATIENCE_MS = 120_000


class Demo:
    """A pilot for each unit on a desk."""

    def __init__(self, desk: Desk, seed: int | None) -> None:
        self._desk = desk
        self._pilots = [Pilot(seed=None if seed is None else seed + n) for n in (1, 2)]
        self._look_at = [LOOK_EVERY_MS, LOOK_EVERY_MS]
        self.pressed_at = 0
        self.watched(True)

    def watched(self, watched: bool) -> None:
        """Say whether anyone sees the lights. If not, the pilots skip each shot's flight."""
        for pilot in self._pilots:
            pilot.patient = watched

    @property
    def finished(self) -> bool:
        """Whether every unit shows the result."""
        return all(pilot.finished for pilot in self._pilots[: len(self._desk.units)])

    def step(self) -> None:
        """Let each pilot look, once its last presses have had time to show."""
        now = self._desk.now
        for index, unit in enumerate(self._desk.units):
            if unit.tapping:
                self._look_at[index] = now + LOOK_EVERY_MS
                self.pressed_at = now
            elif now >= self._look_at[index]:
                self._look_at[index] = now + LOOK_EVERY_MS
                plan = self._pilots[index].plan(unit.read(), unit.squares("target"), unit.edition)
                for button in plan:
                    unit.tap(button)


def demo_as_text(desk: Desk, demo: Demo) -> None:
    """Print the game's record as it is played. All else is a comment, so the referee takes it."""
    run = desk.run_in_real_time if desk.port else desk.run
    demo.watched(False)
    while not demo.finished:
        run(50)
        demo.step()
        for line in desk.units[0].take_lines():
            print(line, flush=True)
        if not desk.port and desk.now - demo.pressed_at > PATIENCE_MS:
            raise UserError(f"the demo is stuck at: {' / '.join(desk.units[0].read().lines)}", 1)
    run(3000)  # for the victory display to end, and the peer to get the last move
    for unit in desk.units:
        print(f"#\n# Unit {unit.number}")
        for line in plain_picture(unit):
            print("# " + line)
