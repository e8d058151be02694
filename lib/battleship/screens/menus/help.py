"""How to play, a page at a time: the rules in use and no others, and what the lights mean."""

from __future__ import annotations

from battleship.device.buttons import LEFT, UP, B
from battleship.device.text import ROWS, wrap
from battleship.rules import options as rules
from battleship.rules.waters import waters_of
from battleship.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.app import App

_OPTION_PAGES = (
    (rules.BONUS_SHOT, "After a hit you fire again, until you miss."),
    (rules.SALVO, "Mark a square with A for each ship you have afloat. The last mark fires all."),
    (rules.SALVO, "B takes back the last mark."),
    (rules.SALVO_SINGLE, "In a turn you fire once for each ship you have afloat."),
    (rules.NAME_HITS, "Every hit tells you which ship it was."),
    (rules.SHOW_WRECKS, "A ship that sinks shows where it lay."),
    (rules.WEAPONS, "B picks a weapon in place of a shot. You can use each one just once."),
    (rules.WEAPONS, "The strike fires at an X of 5 squares. It sinks with your Carrier."),
    (rules.WEAPONS, "The torpedo runs right until it hits. It sinks with your ship of 2."),
    (rules.WEAPONS, "Sonar counts unhit ship squares in a 3x3. It sinks with your Submarine."),
)
_COAST_PAGE = "Faint yellow is the coast of the small sea. No ship or shot can go there."
_MAP_PAGES = (
    "In Missions, one grid is a map. A dot is a mission, and the line is your voyage.",
    "The other grid has 3 lamps for each mission. Bright ones are your stars.",
)


def pages_for(options: int, seat: int, coast: bool) -> list[str]:
    """Give the pages that are true under some rules."""
    ships = len(waters_of(options).ships)
    pages = [
        f"Hide {ships} ships in your own sea. Sink all {ships} of theirs to win.",
        "Ships may not touch, even at a corner."
        if options & rules.APART
        else "Ships may touch, but not overlap.",
        "Placing by hand: arrows move a ship, B turns it, and A drops it.",
        "Aim at their sea with the arrows.",
    ]
    if not options & rules.SALVO:
        pages[-1] += " A fires."
    if not options & rules.TURN_OPTIONS:
        pages[-1] += " Then it is their turn."
    pages += [page for option, page in _OPTION_PAGES if options & option]
    pages.append("Red is a hit, white a miss. Dark red is a wreck. Your own ships are blue.")
    if coast:
        pages.append(_COAST_PAGE)
    if rules.has_hints(options, seat):
        pages.append("Stuck? Hold B, and ask for a hint.")
    return pages + ["Hold B to pause or to resign. Every shot is saved by itself."]


class Help(Screen):
    """A goes on, LEFT goes back, and B leaves."""

    def __init__(self, app: App, options: int, seat: int) -> None:
        super().__init__(app)
        self._parent = app.overlay
        # The main menu leads to a Quick game and to the missions, whatever is set up.
        at_home = not app.game_screen
        size = waters_of(rules.SMALL_SEA if at_home else options).size
        self._pages = pages_for(options, seat, coast=size < app.leds.size)
        if at_home or self.session.mode.mission is not None:
            self._pages += _MAP_PAGES
        self._page = 0

    def press(self, button: int) -> None:
        """Turn the page."""
        self._page += -1 if button in (LEFT, UP) else 1
        if button == B or not 0 <= self._page < len(self._pages):
            self.app.show(self._parent)

    def write(self) -> None:
        """Show the page and its number."""
        lines = (wrap(self._pages[self._page]) + [""] * ROWS)[: ROWS - 1]
        footer = f"{self._page + 1}/{len(self._pages)} A: next B: back"
        self.app.hardware.text.write(lines + [footer])
