"""Choosing the length of a match, its scoring, and who shoots first."""

from __future__ import annotations

from battleship.rules.match import MATCH_LENGTHS
from battleship.screens.screen import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.screens.screen import Item


class Terms(Menu):
    """In pass and play, "you" is player 1."""

    def heading(self) -> list[str]:
        """Give the title."""
        return ["MATCH"]

    def items(self) -> list[Item]:
        """List the three choices."""
        return [
            self.choice("Games", "games", MATCH_LENGTHS, ("one", "best of 3", "best of 5")),
            self.choice("By", "scoring", (0, 1, 2), ("games won", "shot count", "surviving holes")),
            self.choice("First", "first", (0, 1, 2), ("you", "them", "coin toss")),
            ("Done", self.back),
        ]

    def back(self) -> None:
        """Return to the main menu."""
        self.app.home()
