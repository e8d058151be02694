"""Someone who holds one unit. They never take it that a press has landed, but look to see."""

from battleship.settings import chosen
from battleship.settings.values import Settings
from battleship.storage.journal import Journal
from battleship.storage.restore import restore
from battleship_sim.board.lettering import read_oled
from benchmarks.sitting.screens import ONE_MOMENT, screen_of

# These are by the hurried unit's clock, on which all work takes several times as long.
GLANCE_MS = 100
PATIENCE_MS = 12_000
RESTART_MS = 40_000  # enough for one that has to compile the whole game
LONG_PRESS_MS = 1000
TRIES = 3
LONGEST_MENU = 14


class LostError(Exception):
    """The unit is not showing what the player expected."""


class Player:
    def __init__(self, units, unit, dice, diary):
        self.units, self.unit, self.dice, self.diary = units, unit, dice, diary
        self.reading = read_oled(b"")
        self.words = self.screen = ""

    @property
    def item(self):
        """The line of a menu that has the arrow."""
        return next((line[2:] for line in self.reading.lines if line.startswith("> ")), "")

    def chance(self, share):
        return self.dice.random() < share

    def did(self, deed):
        self.diary.did(self.unit, deed)

    def look(self):
        self.reading = read_oled(bytes.fromhex(self.units.do(f"see {self.unit}")["oled"]))
        self.diary.catch_up(self.unit)
        if str(self.reading) != self.words:
            self.words = str(self.reading)
            self.screen = screen_of(self.words)
            self.diary.saw(self.unit, self.screen, self.words)

    def wait(self, ms=GLANCE_MS):
        self.units.wait(ms)
        self.look()

    def wait_until(self, test, ms=PATIENCE_MS):
        """Keep looking until `test()` is true, and tell whether it came true in time."""
        deadline = self.units.now + ms
        while not test() and self.units.now < deadline:
            self.wait()
        return test()

    def expect(self, *screens):
        if not self.wait_until(lambda: self.screen in screens, RESTART_MS):
            raise LostError(f"unit {self.unit} did not get to the {screens[0]}")

    def tap(self, *buttons):
        """Press some buttons quickly, whatever comes of it. "hold" is a long press of B."""
        self.diary.write(self.unit, f"[{' '.join(buttons)}]")
        if buttons == ("hold",):
            self.units.do(f"press {self.unit} b {LONG_PRESS_MS}")
        else:
            self.units.do(f"tap {self.unit} {' '.join(buttons)}")
        self.look()

    def press(self, button):
        """Press a button that should change the words, and again if it does not."""
        before, restarts = self.words, self.diary.restarts[self.unit]

        def changed():
            drawn = self.words and self.reading.legible and ONE_MOMENT not in self.words
            return drawn and self.words != before

        for _ in range(TRIES):
            self.tap(button)
            if self.wait_until(changed):
                return
            # A second press would be kept, and given to the screen that comes after the restart.
            if self.diary.restarts[self.unit] > restarts and self.wait_until(changed, RESTART_MS):
                return
        raise LostError(f"unit {self.unit} does not answer {button}")

    def point_at(self, *items):
        """Move the arrow to an item that starts with any of these. Tell whether there is one."""
        passed = []
        while self.wait_until(lambda: self.item) and not self.item.startswith(items):
            name = self.item.removesuffix(" v").rstrip()
            if (name in passed and name != passed[-1]) or len(passed) > LONGEST_MENU:
                return False
            passed.append(name)
            self.press("down")
        return bool(self.item)

    def choose(self, *items, button="a"):
        self.find(*items)
        self.press(button)

    def find(self, *items):
        """Point at an item that ought to be there."""
        if not self.point_at(*items):
            raise LostError(f"unit {self.unit} does not offer {items[0]}")

    def turn_to(self, value):
        """Turn the setting that has the arrow, until it starts with some words."""
        for _ in range(LONGEST_MENU):
            if self.item.startswith(value):
                return
            self.press("right")
        raise LostError(f"unit {self.unit} does not offer {value}")

    def peek(self):
        """Give the saved game, if any, and the edition, from a copy of the unit's journal."""
        journal = Journal(bytearray.fromhex(self.units.do(f"nvm {self.unit}")["nvm"]))
        settings = Settings({})
        chosen.load(settings, journal)
        return restore(journal)[0], settings.edition
