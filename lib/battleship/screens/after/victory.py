"""A win, and then any new stars: each has a picture, a tune and big letters."""

from __future__ import annotations

from battleship.device.buttons import A
from battleship.device.clock import since
from battleship.screens.drawing import theme
from battleship.screens.drawing.effects import shade_of
from battleship.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.screens.after.result import Result

SCENE_MS = 2000
RISING_MS = 500  # for a picture to be drawn, from the bottom up

# fmt: off
_CUP = (
    "########",
    "# #### #",
    "# #### #",
    " ###### ",
    "  ####  ",
    "   ##   ",
    "   ##   ",
    " ###### ",
)
_STAR = (
    "   ##   ",
    "   ##   ",
    "########",
    " ###### ",
    "  ####  ",
    " ###### ",
    " ##  ## ",
    "##    ##",
)
# fmt: on
_GOLD = theme.BLAST + theme.SHADES - 1
FANFARE = (2093, 120, 2637, 120, 3136, 120, 4186, 200, 3136, 100, 4186, 350)
CHIME = (2637, 70, 3136, 70, 3520, 70, 4186, 190, 0, 100)  # once for each new star


class Victory(Screen):
    """Lies over the result until its time is up, or a button is pressed.

    `opened_at` is when the present scene began.
    """

    def __init__(self, result: Result, new_stars: int, star_news: list[str]) -> None:
        super().__init__(result.app)
        self._result = result
        self._new_stars, self._star_news = new_stars, star_news
        self._starring = False  # the win has had its scene
        self.app.play(FANFARE)

    def press(self, button: int) -> None:
        """Go on, unless it is a double tap that was meant for the battle."""
        if button != A or not self.guarded():
            self._next_scene()

    def update(self) -> bool:
        """Run the lights once the words are up, and go on when the time comes."""
        app = self.app
        age = since(self.opened_at, app.now)
        if age >= SCENE_MS:
            self._next_scene()
            return True
        if age and app.settings.flashing and not (self.animating or app.hardware.text.busy):
            self.animating, self.opened_at = True, app.now
        return False

    def paint(self) -> None:
        """Raise a picture on each grid, with a wave behind. With no flashing, keep the seas."""
        leds = self.app.leds
        if not self.app.settings.flashing:
            self._result.paint()
            return
        leds.clear()
        if self.animating:
            age = since(self.opened_at, self.app.now)
            _paint_picture(leds.own, _STAR if self._starring else _CUP, leds.size, age)
            leds.target[:] = leds.own
            _paint_wave(leds.own, leds.target, age)

    def write(self) -> None:
        """Say what is being cheered."""
        if self._starring:
            big, news = "STAR", self._star_news
        else:
            big, news = "WIN!", [self.session.mode.wins(self.session.game.winner or 0) + "!", ""]
        self.app.hardware.text.write(["", ""] + news + ["A: skip"], big)

    def _next_scene(self) -> None:
        self.animating = False
        self.opened_at = self._result.opened_at = self.app.now  # each ignores A at first
        if self._new_stars and not self._starring:
            self._starring = True
            self.app.play(CHIME * self._new_stars)
        else:
            self.app.resume()


def _paint_picture(grid: bytearray, picture: tuple[str, ...], size: int, age: int) -> None:
    """Draw as much as has risen, in the middle of a grid."""
    rows = len(picture)
    corner = 11 * ((size - rows) // 2)
    for row in range(max(0, rows - 1 - rows * age // RISING_MS), rows):
        for column, mark in enumerate(picture[row]):
            if mark != " ":
                grid[corner + row * 10 + column] = _GOLD


def _paint_wave(own: bytearray, target: bytearray, age: int) -> None:
    """Roll one wave over the open water of both grids."""
    crest = 136 * age // SCENE_MS - theme.SHADES  # in quarters of a diagonal
    for grid, first in ((own, 0), (target, 11)):
        middle = crest // 4 - first
        for diagonal in range(max(0, middle - 2), min(19, middle + 3)):
            shade = shade_of(theme.SPLASH, abs(4 * (diagonal + first) - crest))
            for row in range(max(0, diagonal - 9), min(10, diagonal + 1)):
                if grid[row * 9 + diagonal] == theme.WATER:
                    grid[row * 9 + diagonal] = shade
