"""The settings screen."""

from __future__ import annotations

from battleship.rules.names import EDITIONS
from battleship.screens.screen import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.screens.screen import Item

_THEMES = ("classic", "colour-blind")


class Preferences(Menu):
    """Each change shows at once."""

    def heading(self) -> list[str]:
        """Give the title."""
        return ["SETTINGS"]

    def items(self) -> list[Item]:
        """List the settings. A brightness from the file joins the usual steps."""
        steps = sorted({10, 25, 50, 75, 100, self.app.settings.brightness})
        return [
            self.choice("Brightness", "brightness", steps, [f"{step}%" for step in steps]),
            self.choice("Sound", "mute", (False, True), ("on", "mute")),
            self.choice("Edition", "edition", EDITIONS, ("Battleship", "Sea Battle")),
            self.choice("Theme", "theme", _THEMES, _THEMES),
            self.choice("Flashing", "flashing", (True, False), ("on", "none")),
            ("Done", self.back),
        ]

    def back(self) -> None:
        """Save, and return to the game or the main menu."""
        app = self.app
        app.save_settings()
        if app.game_screen:
            app.resume()
        else:
            app.home()
