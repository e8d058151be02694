"""Choosing a mission. One grid draws the voyage so far, and the other the stars."""

from __future__ import annotations

from battleship.play.missions import MISSIONS, star_words
from battleship.rules.match import Match
from battleship.rules.options import fitted
from battleship.screens.drawing import theme
from battleship.screens.menu import Dialog, Item, Menu
from battleship.screens.menus.home import replacing
from battleship.storage.log_book import LogBook
from battleship.storage.saved_game import MISSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.app import App

# A winding course, which fits 8x8 panels. Every third square of it is a mission.
# fmt: off
_COURSE = (
    0, 1, 2, 3, 4, 5, 6, 16,
    26, 25, 24, 23, 22, 21, 20, 30,
    40, 41, 42, 43, 44, 45, 46, 56,
    66, 65, 64, 63, 62, 61, 60, 70, 71, 72,
)
# fmt: on
_STEPS_APART = 3
_KEY = (
    "One grid is your map:",
    "a dot is a mission.",
    "The other grid shows",
    "the stars you earn.",
)


class Missions(Menu):
    """A mission opens when the one before it is won. Until one is, the lights are explained."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._stars = LogBook(self.session.journal).stars
        self._won = len([stars for stars in self._stars if stars])
        size = app.leds.size
        self._missions = [each for each in MISSIONS if fitted(each.options, size) == each.options]
        self._corner = 11 * ((size - 8) // 2)  # so that the picture is in the middle
        self.index = min(self._won, len(self._missions) - 1)
        self._explaining = not self._won

    def heading(self) -> list[str]:
        """Give the title, and the stars so far."""
        if self._explaining:
            return list(_KEY)
        return [f"MISSIONS  {sum(self._stars)}/{3 * len(self._missions)} stars"]

    def items(self) -> list[Item]:
        """List the missions that fit the panels."""
        if self._explaining:
            return [Item("OK", self._stop_explaining)]
        items = []
        for number, mission in enumerate(self._missions):
            words = f"{number + 1} {mission.title}"
            if number <= self._won:
                stars = self._stars[number]
                held = f"You have {star_words(stars)} of 3\n" if stars else ""
                items.append(Item(words, self._brief, held + mission.briefing))
            else:
                items.append(Item(words, lambda: None, f"Win mission {number} to open this one."))
        return items

    def paint(self) -> None:
        """Light the course as far as it has been sailed, and three lamps for each mission."""
        leds = self.app.leds
        leds.clear()
        for step, square in enumerate(_COURSE[: _STEPS_APART * len(self._missions) - 2]):
            number, between = divmod(step, _STEPS_APART)
            if between:
                colour = theme.SHIP if number < self._won else theme.WATER
            elif number == self.index:
                colour = theme.CURSOR
            else:
                colour = theme.LEGAL if number < self._won else theme.MISS
            leds.own[self._corner + square] = colour
        for number in range(len(self._missions)):
            first = self._corner + 10 + number % 6 * 10 + number // 6 * 5
            for star in range(3):
                unlit = theme.MISS if number == self.index else theme.CLEAR
                leds.target[first + star] = theme.CURSOR if star < self._stars[number] else unlit

    def _stop_explaining(self) -> None:
        self._explaining = False

    def _brief(self) -> None:
        app, number = self.app, self.index
        mission = MISSIONS[number]

        def start() -> None:
            opponent = bytes([number]) + mission.level.encode()
            self.session.begin(MISSION, Match(mission.options, first=0), opponent)

        lines = (
            f"You play {mission.level}.",
            "1 star for a win",
            f"2 stars in {mission.shots_for_two} shots",
            f"3 stars in {mission.shots_for_three} shots",
        )
        replies = [Item("Start", lambda: replacing(app, start))]
        app.show(Dialog(app, "\n".join(lines), replies, lambda: app.show(self)))
