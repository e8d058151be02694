"""Plays a pupil's own Battleship by its buttons, and sees it by its LEDs and its OLED.

Two of the program's functions are overheard, since nothing else tells what is hidden:
`random_fleet`, for where the ships are, and `choose_shot`, whose answers the check replaces.
"""

import re
from collections.abc import Callable
from typing import Any

from battleship.rules.waters import Waters
from battleship_sim.classroom.lessons.bench import Script
from battleship_sim.classroom.lessons.functions import Swaps
from battleship_sim.classroom.lessons.lights import is_red, is_white, marked, named
from battleship_sim.classroom.lessons.player import Player, steer
from battleship_sim.classroom.lessons.verdicts import NotYetError
from battleship_sim.classroom.lessons.work import Work
from battleship_sim.programs.ships import objection_to

TURN_MS = 6000  # for the program to show a shot and the bot's reply
_NUMBERS = re.compile(r"\b[a-j]?\d+\b")
VIEW = "Give it unit.view_of(my_fleet, bot_shots), and add each of its shots to bot_shots."


class Rival:
    """One game. `bot_hits` says whether the bot is to hit, given how many shots it has had."""

    player: Player

    def __init__(self, work: Work, bot_hits: Callable[[int], bool] = lambda _: False) -> None:
        self.fleets: list[set[int]] = []  # the squares of each that the program has made
        self.mine: set[int] = set()
        self.theirs: set[int] = set()
        self.bot_shots: list[int] = []
        self.screens: list[set[str]] = []  # the OLED's lines during each turn, less their numbers
        self._work, self._bot_hits = work, bot_hits
        self._sea = set(Waters(work.size, ()).squares)
        self._most_presses = 2
        self._misled = False  # the bot was given a view of some other game

    def play(self, moves: Callable[["Rival"], Script], oled: bool = False) -> None:
        """Start the program, find its fleets, and make some moves."""

        def script(player: Player) -> Script:
            self.player = player
            yield from self._find_the_fleets()
            yield from moves(self)

        swaps: Swaps = {"random_fleet": self._overhear_fleets, "choose_shot": self._aim_for_the_bot}
        steer(self._work, script, oled, swaps)

    @property
    def water(self) -> set[int]:
        """The squares where a shot of the player's would miss."""
        return self._sea - self.theirs

    def nearest(self, squares: set[int]) -> int:
        """Give the one that is untried, and takes the fewest presses to reach."""
        untried = sorted(squares - self.player.shots)
        return min(untried, key=lambda square: len(self.player.way_to(square).split()))

    @property
    def over(self) -> bool:
        """Whether a fleet is all sunk."""
        return self.theirs <= self.player.shots or self.mine <= set(self.bot_shots)

    def go_to(self, square: int) -> Script:
        """Steer the cursor, which is known to have worked before the first shot."""
        try:
            yield from self.player.go_to(square)
        except NotYetError:
            cause = "the game would not go on. Does it think that a fleet is all sunk?"
            lit = marked(self.player.unit.squares("target")) - self.player.shots
            if astray := lit & set(self.bot_shots) - {self.player.square}:
                cause = f'the bot\'s shot at {named(astray)} was on the "target" grid, not "own".'
            if not self.screens:
                raise
            raise NotYetError(f"After my shot, {cause}") from None

    def fire_at_one_of(self, squares: set[int]) -> Script:
        """Steer to the nearest, and `fire`."""
        yield from self.go_to(self.nearest(squares))
        yield from self.fire()

    def fire(self) -> Script:
        """Press A, and wait until the cursor is back and the bot has had time to reply.

        A game that waits for a button, to be sure that a shot has been seen, gets A again.
        """
        unit, square, replies = self.player.unit, self.player.square, len(self.bot_shots)
        cursor, began = unit.squares("target")[square], unit.now
        self.screens.append(set())

        def my_turn() -> bool:
            self._read()
            replied = len(self.bot_shots) > replies or unit.now > began + TURN_MS / 2
            return replied and unit.squares("target")[square] == cursor

        yield from self.player.fire()
        for presses in range(self._most_presses + 1):
            if (yield from unit.until(my_turn, TURN_MS)) or self.over:
                return
            yield from unit.press("a" if presses < self._most_presses else "")
        self._most_presses = 0  # they do not help: its cursor stays hidden until it moves

    def read_on(self, milliseconds: float) -> Script:
        """Let the turn last longer."""
        yield from self.player.unit.until(self._read, milliseconds)

    def see_shots(self, grid: str) -> Script:
        """See that the hits on a grid are red and its misses white, and that nothing else is."""
        unit, own = self.player.unit, grid == "own"
        under_the_cursor = set() if own else {self.player.square}
        shots = (set(self.bot_shots) if own else self.player.shots) - under_the_cursor
        ships = self.mine if own else self.theirs
        hits, misses = shots & ships, shots - ships

        def seen() -> list[set[int]]:
            picture = unit.squares(grid)
            return [marked(picture, test) - under_the_cursor for test in (is_red, is_white)]

        if not (yield from unit.until(lambda: seen() == [hits, misses], TURN_MS)):
            red, white = seen()
            what, colour, wanted, found = "hits", "red", hits, red
            if red == hits:
                what, colour, wanted, found = "misses", "white", misses, white
            whose = "The bot's" if own else "My"
            raise NotYetError(
                f'{whose} {what} so far: {named(wanted)}. But the {colour} squares of the "{grid}" '
                f"grid are: {named(found)}."
            )
        if own and self._misled:
            raise NotYetError(f"The bot's view does not match its shots at your fleet. {VIEW}")

    def _read(self) -> None:
        if self.player.unit.wiring.oled != "none":
            lines = _NUMBERS.sub("", self.player.unit.text().lower()).splitlines()
            self.screens[-1].update(filter(None, (" ".join(line.split()) for line in lines)))

    def _find_the_fleets(self) -> Script:
        unit = self.player.unit
        if not (yield from unit.until(lambda: marked(unit.squares("own")) in self.fleets)):
            lit = named(marked(unit.squares("own")))
            raise NotYetError(f"Your own grid should show a fleet from random_fleet, not: {lit}.")
        self.mine = marked(unit.squares("own"))
        others = [fleet for fleet in self.fleets if fleet != self.mine]
        if not others:
            raise NotYetError("The bot needs a fleet of its own. Call random_fleet a second time.")
        self.theirs = others[-1]

    def _overhear_fleets(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def random_fleet(*arguments: Any, **named: Any) -> Any:
            fleet = function(*arguments, **named)
            if not objection_to(fleet, self._work.size):
                self.fleets.append({square for ship in fleet for square in ship})
            return fleet

        return random_fleet

    def _aim_for_the_bot(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def choose_shot(view: Any, *more: Any) -> Any:
            own_choice = function(view, *more)
            hitting = self._bot_hits(len(self.bot_shots))
            left = (self.mine if hitting else self._sea - self.mine) - set(self.bot_shots)
            if self.mine and hasattr(view, "untried"):
                misses = {square for square in self._sea if view.state(square) == "miss"}
                self._misled |= misses != set(self.bot_shots) - self.mine
                self._misled |= set(view.untried) != self._sea - set(self.bot_shots)
            self.bot_shots.append(min(left, default=own_choice))
            return self.bot_shots[-1]

        return choose_shot
