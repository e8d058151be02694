"""The pause menu, opened by holding B."""

from __future__ import annotations

from battleship.loader import load
from battleship.rules.options import HINTS
from battleship.screens.battle import Battle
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
        battle = app.game_screen
        if isinstance(battle, Battle) and battle.game.options & HINTS and battle.my_turn:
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
        battle = app.game_screen
        assert isinstance(battle, Battle)
        battle.hint = None
        battle.hint = load("screens.hint").Hint(battle)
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
