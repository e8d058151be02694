"""The two plain kinds of screen: a menu and a dialog."""

from __future__ import annotations

from battleship.device.buttons import DOWN, LEFT, RIGHT, UP, A, B
from battleship.device.text import COLUMNS, ROWS, wrap
from battleship.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from battleship.app import App

ABOUT_ROWS = 2  # at least, so that a list keeps its length


class Item:
    """A line of a menu. `about` explains it while the arrow is on it."""

    def __init__(
        self, words: str, action: Callable[[], None], about: str = "", turns: bool = False
    ) -> None:
        self.words = words
        self.action = action
        self.about = about
        self.turns = turns  # it has a value, which LEFT and RIGHT change too


class Menu(Screen):
    """A heading, and a list to choose from."""

    index = 0
    step = 1  # which way a value should turn: -1 after LEFT

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.parent = app.overlay

    def heading(self) -> list[str]:
        """Give the lines above the list: four at most, or one if the items explain themselves."""
        return []

    def items(self) -> list[Item]:
        """Give the list."""
        return []

    def back(self) -> None:
        """Act on B: return to what was showing before, just as it was left."""
        self.app.show(self.parent)

    def numbered(self, words: str) -> list[str]:
        """Make a heading that also says how far down the list the arrow is."""
        place = f"{self.index + 1}/{len(self.items())}"
        return [words + " " * (COLUMNS - len(words) - len(place)) + place]

    def choice(
        self, name: str, values: Sequence[object], words: Sequence[str], abouts: Sequence[str]
    ) -> Item:
        """Make an item that turns a setting through some values, with words for each."""
        app = self.app
        value = getattr(app.settings, name)
        at = values.index(value) if value in values else 0

        def turn() -> None:
            setattr(app.settings, name, values[(at + self.step) % len(values)])
            app.apply_settings()

        return Item(words[at], turn, abouts[min(at, len(abouts) - 1)], turns=True)

    def press(self, button: int) -> None:
        """Move, choose or go back."""
        items = self.items()
        item = items[self.index % len(items)]
        self.step = -1 if button in (UP, LEFT) else 1
        if button in (UP, DOWN):
            self.index = (self.index + self.step) % len(items)
        elif button == A or (button in (LEFT, RIGHT) and item.turns):
            item.action()
        elif button == B:
            self.back()

    def write(self) -> None:
        """Show the part of the list that has the chosen item in it, and the next if it fits."""
        lines, items = self.heading(), self.items()
        chosen = self.index % len(items)
        about = wrap(items[chosen].about) if items[chosen].about else []
        rows = ROWS - len(lines) - (max(ABOUT_ROWS, len(about)) if about else 0)
        top = max(0, min(chosen - max(0, rows - 2), len(items) - rows))
        for index in range(top, min(len(items), top + rows)):
            lines.append(("> " if index == chosen else "  ") + items[index].words)
        if top + rows < len(items) and len(lines[-1]) < COLUMNS - 1:
            lines[-1] += " " * (COLUMNS - 1 - len(lines[-1])) + "v"
        self.app.hardware.text.write(lines + about)


class Dialog(Menu):
    """A message and its replies. B gives the first reply, unless there is a `back`."""

    def __init__(
        self, app: App, message: str, replies: list[Item], back: Callable[[], None] | None = None
    ) -> None:
        super().__init__(app)
        self._lines = wrap(message)
        self._replies = replies
        self._back = back or replies[0].action

    def heading(self) -> list[str]:
        """Give this page of the message."""
        return self._lines[: ROWS - 1]

    def items(self) -> list[Item]:
        """Give the replies, once the whole message has been seen."""
        return [Item("More", self._next_page)] if len(self._lines) >= ROWS else self._replies

    def back(self) -> None:
        """Leave without agreeing to anything."""
        self._back()

    def _next_page(self) -> None:
        self._lines = self._lines[ROWS - 1 :]


def confirm(app: App, question: str, refusal: str, *replies: Item) -> None:
    """Ask before doing something that cannot be undone. The arrow starts on the refusal."""
    before = app.overlay
    app.show(Dialog(app, question, [Item(refusal, lambda: app.show(before))] + list(replies)))
