"""How long each change of stage takes, and what the player is shown meanwhile."""

import random

from battleship.device.buttons import HOLD_MS
from battleship.rules.log import FIRE
from battleship.rules.match import Match
from battleship.rules.options import WEAPONS
from battleship_sim.board.lettering import ROW_PITCH, pixel_columns, read_oled
from benchmarks.sitting import menus
from benchmarks.sitting.diary import Diary
from benchmarks.sitting.game import Game
from benchmarks.sitting.player import Player
from benchmarks.sitting.run import HURRIED, settings_for
from benchmarks.timing import BOOT_MS, longest_save, planted, report
from support.duel import Duel
from support.emulator import rig

SAMPLE_MS = 5
PRESS_MS = 60
STEADY_MS = 250  # words that stay this long are complete
LONGEST_MS = 10_000
LISTEN_MS = 1000  # a unit may have drawn its screen, and still be silent on the cable
SETTLE_MS = 2500  # for a unit to finish what it was doing, before it is timed
ADMIRAL_SHOTS = 60
# The game leaves a row of pixels blank between its lines of text, and the console does not. The
# first such row is no help, since the big letters cross it.
BETWEEN_LINES = sum(1 << ROW_PITCH * line - 1 for line in (2, 3, 4))


def shows_console(oled):
    return any(column & BETWEEN_LINES for column in pixel_columns(oled))


class Watch:
    """Looks at one unit again and again, until some words are on it and have stopped changing."""

    def __init__(self, units, unit, words):
        self._units, self._unit, self._words = units, unit, words
        self._oled = b""
        self._dark_at = []
        self.complete_at = None
        self.console = self.link_lost = self.done = False

    def look(self):
        now, look = self._units.now, self._units.do(f"look {self._unit}")
        oled = bytes.fromhex(look["oled"])
        text = str(read_oled(oled))
        self.console |= shows_console(oled)
        self.link_lost |= "Link lost" in text
        if self.done:
            return
        if not any(bytes.fromhex("".join(look["own"] + look["target"]))):
            self._dark_at.append(now)
        if oled != self._oled:
            self._oled, self.complete_at = oled, now
        self.done = self._words in text and now - self.complete_at >= STEADY_MS

    def grids(self):
        dark = [at for at in self._dark_at if at <= self.complete_at]
        if not dark:
            return "grids lit"
        also = " (as the new screen is)" if self._dark_at[-1] > self.complete_at else ""
        return f"grids dark for {len(dark) * SAMPLE_MS} ms{also}"


def time_press(units, name, words, button="a", held_ms=0, peer_words=""):
    """Press a button of unit 1, and report on the change to a screen with some words.

    With two units, the time is that of the later one. A long press is timed from `held_ms` on.
    """
    units.wait(SETTLE_MS)
    watches = [Watch(units, unit, peer_words if unit == 2 else words) for unit in units.units]
    units.do(f"hold 1 {button}")
    units.wait(held_ms)
    started = units.now
    while not all(watch.done for watch in watches):
        assert units.now - started < LONGEST_MS, f"{name}: no {words!r} in:\n{units.text(1)}"
        units.wait(SAMPLE_MS)
        if units.now - started == PRESS_MS:
            units.do(f"release 1 {button}")
        for watch in watches:
            watch.look()
    for _ in range(LISTEN_MS // SAMPLE_MS if len(watches) > 1 else 0):
        units.wait(SAMPLE_MS)
        for watch in watches:
            watch.look()
    notes = [f"{max(watch.complete_at for watch in watches) - started:.0f} ms", watches[0].grids()]
    notes.append("CONSOLE SHOWN" if any(watch.console for watch in watches) else "no console")
    if len(watches) > 1:
        notes.append("LINK LOST" if any(watch.link_lost for watch in watches) else "link kept")
    report(name, ", ".join(notes))


def point_at(units, *items, unit=1):
    for _ in range(14):
        units.wait(300)
        if any("> " + item in units.text(unit) for item in items):
            return
        units.press(unit, "down")
    raise AssertionError(f"no {items[0]!r} in:\n{units.text(unit)}")


def choose(units, *items, unit=1):
    """Choose each item in turn, with time for the next screen to open."""
    for item in items:
        point_at(units, item, unit=unit)
        units.press(unit, "a")
        units.wait(1000)


def _solo(files):
    with rig(files=files) as units:
        units.expect(1, "Play computer", BOOT_MS)
        time_press(units, "Menu to a new game", "Place by hand")
        choose(units, "Place at random", "Ready")
        units.expect(1, "Your turn", LONGEST_MS)
        units.pause(1)
        choose(units, "Resign", "Yes")
        units.expect(1, "> Rematch")
        time_press(units, "Result to rematch", "Place by hand")
        choose(units, "Place at random", "Ready")
        units.expect(1, "Your turn", LONGEST_MS)
        units.pause(1)
        point_at(units, "Main menu")
        time_press(units, "Game to menu", "Pass and play")
        choose(units, "Unit settings", "Set-up wizard")
        point_at(units, "Yes")
        time_press(units, "Menu to wizard", "Hold B: leave")
        time_press(units, "Wizard to menu", "Pass and play", "b", HOLD_MS)


def _against_the_admiral():
    """Give the nvm of a unit that is well into a game with weapons. Its times do not matter."""
    with rig(flags=HURRIED) as units:
        player = Player(units, 1, random.Random(1), Diary(units))
        player.expect("main menu")
        menus.set_up(player, "Level: admiral", "Advanced")
        menus.start(player, "Play computer")
        game, earlier = Game([player], luck=0), []

        def far_enough():
            if "Your turn" in player.words and player.screen == "battle":
                earlier.append(bytes.fromhex(units.do("nvm 1")["nvm"]))
            return game.shots >= ADMIRAL_SHOTS

        game.play(until=far_enough)
        return earlier[-1]


def _resume(files, name, nvm, words):
    with rig(files=files | planted(nvm)) as units:
        units.expect(1, "Play computer", BOOT_MS)
        units.wait(SETTLE_MS)
        point_at(units, "Resume game", "Last game")
        time_press(units, name, words)


def _linked(files):
    with rig(units=2, files=files) as units:
        for unit in units.units:
            units.expect(unit, "> Play linked", BOOT_MS)
        choose(units, "Play linked", unit=2)
        units.press(2, "a")
        units.expect(1, "invited")
        choose(units, "Play linked")
        units.expect(1, "A: agree")
        time_press(units, "Start of a linked game", "YOUR FLEET", peer_words="YOUR FLEET")
        for unit in units.units:
            choose(units, "Place at random", "Ready", unit=unit)
        units.expect(1, "To sink", LONGEST_MS)
        units.pause(1)
        point_at(units, "Main menu")
        time_press(units, "Linked game to menu", "Pass and play")
        time_press(units, "Resume a linked game", "To sink", peer_words="To sink")


def _before_the_last_shot():
    """Give both units' nvm, at the last turn of a linked game with weapons and all the misses."""
    duel, saves = Duel(Match(WEAPONS), skill=0), []

    def keep():
        first, second = (node.log for node in duel.nodes)
        if first and second and first.due == second.due == FIRE and first.data == second.data:
            saves[:] = [bytes(node.flash.contents) for node in duel.nodes]

    duel.run(keep)
    return saves


def _longest_linked(files):
    """This has the most to load and the most to replay."""
    with rig(units=2, files=[files | planted(nvm) for nvm in _before_the_last_shot()]) as units:
        for unit in units.units:
            units.expect(unit, "Resume game", BOOT_MS)
        units.wait(SETTLE_MS)
        choose(units, "Resume game", unit=2)
        point_at(units, "Resume game")
        time_press(units, "Resume the longest linked game", "To sink", peer_words="To sink")


def stages(flags):
    """From the press to the new screen's last word, for each change of stage."""
    files = {"settings.toml": settings_for(flags.panel)}
    _solo(files)
    _resume(files, "Resume the longest game", longest_save(), "> Rematch")
    _resume(files, "Resume against the admiral, with weapons", _against_the_admiral(), "To sink")
    _linked(files)
    _longest_linked(files)
