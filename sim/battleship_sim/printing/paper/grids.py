"""Paper grids for two players, with boxes to tick off the fleet and the weapons."""

from reportlab.lib.units import mm

from battleship.rules import ship_name, waters_of
from battleship.rules.options import WEAPONS, option_words
from battleship.rules.weapons import WEAPON_SHIPS, WEAPON_WORDS
from battleship_sim.printing.paper.sheet import MARGIN, Sheet

SIDE = 75 * mm  # of a sea, whatever its size
BOX = 3.5 * mm
LINE = 4.5 * mm


def draw_grids(sheet: Sheet, options: int) -> None:
    """Draw two players' sheets, to be cut apart."""
    size, half = waters_of(options).size, sheet.height / 2
    for player, top in enumerate((sheet.height - 27 * mm, half - 22 * mm), 1):
        for left, title in ((MARGIN + 7 * mm, "YOUR SEA"), (sheet.width / 2 + 10 * mm, "TARGET")):
            sheet.sea(left, top, SIDE / size, size, title)
            _fleet(sheet, left, top - SIDE - 6.5 * mm, options)
        if options:
            rules = f"Player {player}. Rules: {option_words(options)}"
            sheet.text(MARGIN + 7 * mm, top + 13 * mm, rules)
    sheet.canvas.setDash(3, 3)
    sheet.canvas.line(MARGIN, half, sheet.width - MARGIN, half)


def _fleet(sheet: Sheet, left: float, top: float, options: int) -> None:
    """Draw a line for each kind of ship, with a box for each of its squares and its weapon."""
    kinds: dict[str, list[int]] = {}
    waters = waters_of(options)
    for ship in waters.ships:
        kinds.setdefault(ship_name(ship, sheet.edition, options), []).append(ship)
    for line, (name, ships) in enumerate(kinds.items()):
        x, y = left + 22 * mm, top - line * LINE
        sheet.text(left, y + 0.6 * mm, name)
        for ship in ships:
            for _ in range(waters.lengths[ship]):
                sheet.canvas.rect(x, y, BOX, BOX)
                x += BOX
            x += 1.5 * mm
        if options & WEAPONS and ships[0] in WEAPON_SHIPS:
            sheet.canvas.circle(left + 44 * mm, y + BOX / 2, BOX / 2)
            weapon = WEAPON_WORDS[WEAPON_SHIPS.index(ships[0])]
            sheet.text(left + 47 * mm, y + 0.6 * mm, weapon + " used")
    key = top + 0.5 * mm - (LINE if options & WEAPONS else 0)
    sheet.text(left + 52 * mm, key, "X hit   O miss")
