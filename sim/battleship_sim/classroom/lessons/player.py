"""Steers a pupil's cursor. It may start anywhere, have any colour, blink, and take its time."""

import re
from collections import Counter, deque
from collections.abc import Callable

from battleship.rules import square_name
from battleship_sim.board.wiring import Rgb
from battleship_sim.classroom.lessons.bench import STEP_MS, Bench, Script
from battleship_sim.classroom.lessons.functions import Swaps
from battleship_sim.classroom.lessons.lights import is_red, marked, named
from battleship_sim.classroom.lessons.verdicts import NotYetError, quote
from battleship_sim.classroom.lessons.work import Work

MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_OPPOSITES = {"up": "down", "down": "up", "left": "right", "right": "left"}
STEADY_MS = 300


def moved(square: int, button: str, size: int) -> int:
    """Give where a button takes a cursor that wraps."""
    down, across = MOVES.get(button, (0, 0))
    return (square // 10 + down) % size * 10 + (square % 10 + across) % size


def _cursors(picture: list[Rgb]) -> set[int]:
    """Give the squares that could be the cursor: not shots, nor a pattern in one colour."""
    lit = marked(picture)
    lit = lit - marked(picture, is_red) or lit
    counts = Counter(picture[square] for square in lit)
    return {square for square in lit if counts[picture[square]] == 1} or lit


class Player:
    """Steers the cursor, and knows where it should be."""

    def __init__(self, unit: Bench) -> None:
        self.unit = unit
        self.square = 0
        self.shots: set[int] = set()
        self._seen: set[int] = set()

    def start(self) -> Script:
        """Find the cursor, which may wait for a first move, or behind some title screens."""
        for buttons in ("", "right", *"aaaaab"):
            yield from self.unit.press(buttons)
            if (yield from self.unit.until(self._watching(_cursors, lambda s: len(s) == 1))):
                [self.square] = self._seen
                return
        raise self._fault(f"The target grid should show one cursor, but I see {named(self._seen)}.")

    def move(self, buttons: str) -> Script:
        """Press some arrows, and see the cursor follow each."""
        for button in buttons.split():
            start = self.square
            self.square = moved(start, button, self.unit.wiring.width)
            yield from self.unit.press(button)
            if not (yield from self.unit.until(self._watching(_cursors, self._is_cursor))):
                raise self._fault(
                    f"From {square_name(start)}, {button} should take the cursor to "
                    f"{square_name(self.square)}, but I see {named(self._seen)}."
                    + self._slip(start, button)
                )

    def go_to(self, square: int) -> Script:
        """Steer to a square without crossing an edge."""
        yield from self.move(self.way_to(square))

    def way_to(self, square: int) -> str:
        """Give the arrows that lead there."""
        down, across = square // 10 - self.square // 10, square % 10 - self.square % 10
        return "down " * down + "up " * -down + "right " * across + "left " * -across

    def fire(self) -> Script:
        """Press A."""
        self.shots.add(self.square)
        yield from self.unit.press("a")

    def see_shots(self) -> Script:
        """See that the shots, and no other squares, are red. The cursor's own may be either."""

        def reds(picture: list[Rgb]) -> set[int]:
            return marked(picture, is_red) - {self.square}

        wanted = self.shots - {self.square}
        if not (yield from self.unit.until(self._watching(reds, wanted.__eq__))):
            pressed = f"A was pressed on {named(self.shots)}" if wanted else "A was not pressed"
            raise self._fault(f"{pressed}, but the red squares are: {named(self._seen)}.")

    def see_name(self) -> Script:
        """See the square's name, among any other words: "C2", "c-2" or "Row C, column 2"."""
        name = square_name(self.square)
        pattern = re.compile(rf"\b{name[0]}\W*(?:[a-z]+\W+)?0?{name[1:]}\b", re.IGNORECASE)
        if not (yield from self.unit.until(lambda: pattern.search(self.unit.text()))):
            shown = quote(" ".join(self.unit.text().split()))
            raise self._fault(f"With the cursor on {name}, the OLED says {shown}.")

    def _slip(self, start: int, button: str) -> str:
        if self._seen == {start}:
            return (
                f' It did not move. Is "{button}" spelt like that, and does it change a variable?'
            )
        if self._seen == {moved(start, _OPPOSITES[button], self.unit.wiring.width)}:
            return " It went the other way. Rows count from the top, and columns from the left."
        return " Is the old cursor rubbed out?" if {start, self.square} <= self._seen else ""

    def _is_cursor(self, seen: set[int]) -> bool:
        return self.square in seen and seen <= self.shots | {self.square}

    def _watching(
        self, pick: Callable[[list[Rgb]], set[int]], right: Callable[[set[int]], bool]
    ) -> Callable[[], bool]:
        """Make a test of all the squares that have been picked out over the last moment."""
        recent: deque[set[int]] = deque(maxlen=STEADY_MS // STEP_MS)

        def ready() -> bool:
            recent.append(pick(self.unit.squares("target")))
            self._seen = set().union(*recent)
            return len(recent) == recent.maxlen and right(self._seen)

        return ready

    def _fault(self, words: str) -> NotYetError:
        ended = " Your program has ended: it needs to keep looping." if self.unit.ended else ""
        return NotYetError(words + ended)


def steer(
    work: Work, moves: Callable[[Player], Script], oled: bool = False, swaps: Swaps | None = None
) -> None:
    """Run the program, find its cursor, and make some moves."""

    def script(unit: Bench) -> Script:
        player = Player(unit)
        yield from player.start()
        yield from moves(player)

    work.run(script, oled, swaps)


def every_way(player: Player) -> Script:
    """Use all four arrows, away from the edges."""
    yield from player.go_to(11)
    yield from player.move("right down down left up up")


def over_the_edges(player: Player) -> Script:
    """Cross all four."""
    yield from player.go_to(0)
    yield from player.move("left up left right right down")
