"""The pause menu, opened by holding B."""

from __future__ import annotations

from battleship.screens.score import score_line
from battleship.screens.screen import Dialog, Menu
from battleship.screens.trouble import game_trouble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.screens.screen import Item


class Pause(Menu):
    """The grids stay as they were."""

    def heading(self) -> list[str]:
        """Give the title, and the score of a match."""
        score = score_line(self.app)
        return ["PAUSED", score] if score else ["PAUSED"]

    def items(self) -> list[Item]:
        """List only what can be done just now."""
        app = self.app
        assert app.engine.log
        items: list[Item] = [("Carry on", app.resume)]
        if app.game_screen and app.game_screen.can_hint():
            items.append(("Hint", self._hint))
        items.append(("Settings", lambda: app.open("Preferences")))
        if app.engine.log.game.winner is None and not app.engine.stopped:
            items.append(("Resign", self._resign))
        items.append(("Main menu", app.home))
        if game_trouble(app):
            items.append(("Leave this game", self._abandon))
        return items

    def back(self) -> None:
        """Return to the game."""
        self.app.resume()

    def _hint(self) -> None:
        app = self.app
        assert app.game_screen
        app.game_screen.ask_hint()
        app.resume()

    def _resign(self) -> None:
        app = self.app

        def resign() -> None:
            app.engine.resign(app.next_up() if app.viewer is None else app.viewer)
            app.resume()

        app.show(Dialog(app, "Resign this game?", [("No", app.resume), ("Yes", resign)]))

    def _abandon(self) -> None:
        app = self.app

        def abandon() -> None:
            app.engine.close()
            app.home()

        question = "Leave this game and its match for good?"
        app.show(Dialog(app, question, [("No", app.resume), ("Yes", abandon)]))
