"""Choosing the rules: a preset, or each option on a custom page."""

from __future__ import annotations

from battleship.rules.options import PRESETS, TURN_OPTIONS, WORDS
from battleship.screens.screen import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.app import App
    from battleship.screens.screen import Item


class Presets(Menu):
    """The presets, with the cursor on the one in use."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        presets = [options for _, options in PRESETS]
        chosen = app.settings.options
        self.index = presets.index(chosen) if chosen in presets else len(presets)

    def heading(self) -> list[str]:
        """Give the title."""
        return ["RULES"]

    def items(self) -> list[Item]:
        """List the presets, then the way to the custom page."""
        items: list[Item] = [(name, self._pick) for name, _ in PRESETS]
        return items + [("Custom...", lambda: self.app.show(Custom(self.app)))]

    def back(self) -> None:
        """Return to the main menu."""
        self.app.home()

    def _pick(self) -> None:
        self.app.settings.options = PRESETS[self.index][1]
        self.app.home()


class Custom(Menu):
    """A tick box for each option."""

    def heading(self) -> list[str]:
        """Give the title."""
        return ["CUSTOM RULES"]

    def items(self) -> list[Item]:
        """List the options."""
        options = self.app.settings.options
        items: list[Item] = [
            (("[x] " if options >> bit & 1 else "[ ] ") + word, self._toggle)
            for bit, word in enumerate(WORDS)
        ]
        return items + [("Done", self.back)]

    def back(self) -> None:
        """Return to the main menu."""
        self.app.home()

    def _toggle(self) -> None:
        settings = self.app.settings
        option = 1 << self.index
        rivals = TURN_OPTIONS & ~option if option & TURN_OPTIONS else 0
        settings.options = (settings.options ^ option) & ~rivals
