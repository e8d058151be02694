"""Setting up the next game: the level, the rules, hints and the match."""

from __future__ import annotations

from battleship.computer import LEVELS
from battleship.computer.roster import opponent_names
from battleship.device.text import COLUMNS
from battleship.rules.match import MATCH_LENGTHS
from battleship.rules.options import HINTS, HINTS_1, HINTS_2
from battleship.screens.menu import Item, Menu
from battleship.screens.menus.home import chosen_level
from battleship.screens.menus.rules import ANY_HINTS, HINT_WORDS, Presets, rules_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.app import App

_ABOUT_LEVELS = (
    "It fires anywhere, and is easy to beat",
    "It fires beside a hit",
    "It hunts with care, and follows a hit",
    "It works out where ships can still be",
    "Hard, and it learns where you hide ships",
    "A bot from this unit's bots folder",
)
_HINTS = (0, HINTS, HINTS_1, HINTS_2)
_ABOUT_HINTS = (
    "Nobody is told where to fire",
    "Hold B, and ask where to fire",
    "A help for you, or for player 1",
    "A help for player 2, or for the other unit",
)
_ABOUT_GAMES = ("One game decides it", "The loser of a game starts the next")
_ABOUT_SCORINGS = (
    "Win the most games to take a match",
    "The quickest win takes a match",
    "Each win scores your squares left unhit",
)


class SetUp(Menu):
    """In pass and play, "me" is player 1."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._levels = opponent_names()
        app.settings.level = chosen_level(app)

    def heading(self) -> list[str]:
        """Give the title."""
        return self.numbered("GAME SET-UP")

    def items(self) -> list[Item]:
        """List the choices."""
        options = self.app.settings.options
        levels = [_level_words(name) for name in self._levels]
        games = ("Games: one", "Games: best of 3", "Games: best of 5")
        scorings = ("By games won", "By shot count", "By surviving holes")
        firsts = ("First: me", "First: them", "First: coin toss")
        hints = _HINTS.index(options & ANY_HINTS) if options & ANY_HINTS in _HINTS else 1
        return [
            self.choice("level", self._levels, levels, _ABOUT_LEVELS),
            Item(
                "Rules: " + rules_name(self.app), self._rules, "A: choose the sea, ships and shots"
            ),
            Item(HINT_WORDS[hints], lambda: self._turn_hints(hints), _ABOUT_HINTS[hints], True),
            self.choice("games", MATCH_LENGTHS, games, _ABOUT_GAMES),
            self.choice("scoring", (0, 1, 2), scorings, _ABOUT_SCORINGS),
            self.choice("first", (0, 1, 2), firsts, ["Who fires first. Player 1 is 'me'."]),
            Item("Done", self.back, "Back to the main menu"),
        ]

    def back(self) -> None:
        """Go to where a game can be started."""
        self.app.save_settings()
        self.app.home()

    def _rules(self) -> None:
        self.app.show(Presets(self.app))

    def _turn_hints(self, at: int) -> None:
        settings = self.app.settings
        settings.options = settings.options & ~ANY_HINTS | _HINTS[(at + self.step) % len(_HINTS)]


def _level_words(name: str) -> str:
    """Name a level, or a bot with the middle of a long name left out."""
    words = "Level: " + name if name in LEVELS else "Bot: " + name[: -len(".py")]
    room = COLUMNS - 2
    return words if len(words) <= room else words[: room - 6] + ".." + words[-4:]
