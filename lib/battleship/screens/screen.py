"""What every screen can do."""

from __future__ import annotations

from battleship.device.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.app import App
    from battleship.screens.menu import Item

GUARD_MS = 700  # how long a screen that must not be skipped by a double tap ignores A
BLINK_MS = 500


class Screen:
    """A screen holds only things like a cursor. The game itself is in the session.

    `press`, `follow` and `update` may change things. `paint` and `write` only read.
    """

    animating = False  # it wants many frames a second
    thinking = False  # it has work for `update`, so the unit should not rest

    def __init__(self, app: App) -> None:
        self.app = app
        self.session = app.session
        self.opened_at = app.now

    def press(self, button: int) -> None:
        """Act on a button."""

    def skip(self) -> None:
        """Cut short whatever is being played out, because the pause menu is opening."""

    def follow(self) -> None:
        """Act on a change in the game or on the cable."""

    def update(self) -> bool:
        """Act on the passing of time. Return True if the screen must be drawn afresh."""
        return False

    def paint(self) -> None:
        """Fill in both grids. A menu leaves the game on view, if there is one."""
        app = self.app
        if app.game_screen and app.game_screen is not self:
            app.game_screen.paint()
        else:
            from battleship.screens.menus.emblem import paint_emblem

            app.leds.clear()
            paint_emblem(app.leds.own, app.leds.size)
            app.leds.target[:] = app.leds.own

    def write(self) -> None:
        """Put words on the OLED."""

    def urgent(self) -> bool:
        """Tell whether the OLED should wait, because it would hold up something else."""
        return self.animating

    def lingering(self) -> bool:
        """Tell whether to stay, although the game has moved on to another phase."""
        return False

    def put_down(self) -> None:
        """Act on the player's leaving the game for the menus."""

    def pause_items(self) -> list[Item]:
        """Give what this screen adds to the pause menu."""
        return []

    def guarded(self) -> bool:
        """Tell whether the screen has only just opened."""
        return since(self.opened_at, self.app.now) < GUARD_MS

    def blink(self, moved_at: int) -> bool:
        """Tell whether a cursor is lit. It lights as it moves, then once a second."""
        return not self.app.settings.flashing or since(moved_at, self.app.now) // BLINK_MS % 2 == 0
