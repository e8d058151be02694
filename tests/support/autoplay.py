"""Plays whole games inside a running App, by its buttons, on a clock that skips the waiting.

It is for MicroPython, whose heap can be capped.
"""

import gc
import random

from fakes import Restart, power_up

from battleship import memory
from battleship.app import App
from battleship.device.buttons import DOWN, HOLD_B, LEFT, RIGHT, UP, A, B
from battleship.rules import check_fleet
from battleship.rules.options import has_hints
from battleship.stages import Stages

TICK_MS = 100

random.seed(1)
gc.threshold(4096)  # be like a board, whose heap grows on demand, so that it collects early


class Nvm:
    """Kept in a file, since a board's nvm is flash, and takes none of its heap."""

    def __init__(self, name):
        self._file = open(name, "w+b")  # noqa: SIM115
        self[0:4096] = b"\xff" * 4096

    def __len__(self):
        return 4096

    def __getitem__(self, where):
        if isinstance(where, int):
            return self[where : where + 1][0]
        self._file.seek(where.start)
        return self._file.read(where.stop - where.start)

    def __setitem__(self, where, data):
        self._file.seek(where.start)
        self._file.write(data)


class Autoplay:
    """A unit on fake hardware. It takes the place of the unit's Buttons."""

    def __init__(self, unit_id, nvm, **settings):
        self.parts = (nvm, settings, unit_id)
        self.now = 0
        self.presses = []
        self.start()

    def start(self):
        hardware, settings, journal = power_up(*self.parts, self.now, restarted=True)
        hardware.buttons, self.uart = self, hardware.uart
        self.app = App(Stages(hardware, settings, journal), hardware.open_leds())

    def poll(self, _now):
        return self.presses.pop(0) if self.presses else None

    def forget(self, _now):
        self.presses = []

    def tick(self):
        self.now = (self.now + TICK_MS) % (1 << 29)
        self.app.tick(self.now)

    def restart_if_due(self):
        """Call it where no caller holds a screen. It is as near as can be to an empty heap."""
        if self.end_stage():
            memory.release(*memory.ONE_STAGE)
            self.start()

    def end_stage(self):
        try:
            if self.app.next_stage is not None:
                self.app.stages.change(self.app.next_stage)
        except Restart:
            self.app = None
        return not self.app

    def screen(self):
        return type(self.app.screen).__name__

    def press(self, *buttons):
        self.presses += list(buttons)
        while self.presses:
            self.tick()

    def choose(self, words):
        labels = [item.words for item in self.app.screen.items()]
        wanted = [label.startswith(words) for label in labels].index(True)
        self.press(*[DOWN] * ((wanted - self.app.screen.index) % len(labels)))
        self.press(A)

    def step(self):
        """Do the next thing that a player would, on the way to the end of a game."""
        screen = self.app.screen
        if self.screen() == "Battle" and screen.my_turn and not screen.commentary.busy:
            if has_hints(screen.game.options, screen.seat) and random.randrange(8) == 0:
                self.press(HOLD_B)
                self.choose("Hint")
                while screen.hint.best is None:
                    self.tick()
            else:
                screen.cursor = self.pick(screen)
                self.press(*[B] * random.randrange(3 if screen.gunner else 1))
            self.press(A)
        elif self.screen() == "Handover":
            self.press(LEFT, RIGHT)
        elif self.screen() in ("Battle", "Victory", "Placement", "Lobby"):
            self.press(A)
        else:
            self.tick()

    def pick(self, battle):
        """Peek at the computer's fleet half the time, which keeps games short."""
        squares = [square for square in battle.sea.untried() if square not in battle.aimed]
        if not battle.mode.linked and random.randrange(2):
            chart = check_fleet(battle.session.saved.fleet(1), battle.game.options)
            squares = [square for square in squares if chart[square]] or squares
        return random.choice(squares)

    def finish_game(self):
        while self.screen() != "Result":
            self.step()
        for _ in range(10):
            self.tick()
        while self.app.screen.items()[0].words == "More":
            self.press(A)
        for _ in range(10):
            self.tick()
        self.choose("Review")
        self.press(RIGHT, DOWN)
        while self.app.screen.thinking:
            self.tick()
        self.press(B)
        for _ in range(10):
            self.tick()

    def play(self, games):
        """Play so many games, beginning with the one that is saved."""
        for _ in range(games):
            self.restart_if_due()
            self.finish_game()
            self.press(UP, A)  # from Review to Next game or Rematch
        print("# finished")
