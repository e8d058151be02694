"""The words and layout of the one-page rules card."""

from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Frame, Paragraph, Table

from battleship.rules import parse_options, ship_name, waters_of
from battleship.rules.options import APART, WEAPONS
from battleship.rules.weapons import WEAPON_SHIPS, WEAPON_WORDS
from battleship_sim.printing.paper.sheet import Sheet

_TITLE = ParagraphStyle("title", fontName="Helvetica-Bold", fontSize=24, leading=30)
LARGE, SMALL = 11.5, 9.5  # points: the card with every option needs the smaller type

_BUTTONS = [
    ("Arrows", "Move the cursor, or a ship."),
    ("A", "Yes, go on. Fires. Drops or picks up a ship."),
    ("B", "Back. Turns a ship. Hold it for hints, settings, or to resign."),
    ("Lights", "Red is a hit, white a miss, dark red a wreck. Your own ships are blue."),
]
_OPTIONS = [
    ("name-hits", "Every hit is answered with the ship's name."),
    ("show-wrecks", "When a ship sinks, all of its squares are shown."),
    ("no-touch", "Ships must keep apart, even at the corners."),
    ("bonus-shot", "Keep firing until you miss."),
    ("salvo", "Call one shot for each ship you have afloat. Then hear all the answers."),
    ("salvo-single", "As many shots as in a salvo, but each is answered before the next."),
    ("hints", "You may ask where the computer would fire."),
    ("hints-1", "Hints for player 1 only, to even up a game."),
    ("hints-2", "Hints for player 2 only."),
    ("small-sea", "Play on A1 to H8, without the Carrier."),
    ("ten-ships", "One ship of 4, two of 3, three of 2 and four of 1. They must keep apart."),
    ("weapons", "You may use a weapon in place of a shot."),
]
_EXCLUSIONS = (
    "Agree them first. Pick at most one of bonus-shot, the salvos and weapons, "
    "and at most one of small-sea, ten-ships and weapons."
)
_WEAPONS = (
    "Fires at a square and its four diagonal neighbours, leaving out any already tried.",
    "Runs to the right from a square, firing at each untried one, until it hits or leaves the sea.",
    "Does no damage. The answer is how many unhit ship squares lie in the 3 by 3 round a square.",
)
_COUNTS = {4: "four", 5: "five", 10: "ten"}
_SCORINGS = [
    ("Games won", "Win most of the games."),
    ("Shot count", "Play every game. The win with the fewest shots takes the match."),
    ("Surviving holes", "Play every game. Each winner scores their own unhit squares."),
]


def _table(rows: list[tuple[str, str]], body: ParagraphStyle) -> Table:
    cells = [[Paragraph(f"<b>{name}</b>", body), Paragraph(words, body)] for name, words in rows]
    style = [
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
        ("TOPPADDING", (0, 0), (-1, -1), 1.5),
        ("BOTTOMPADDING", (0, 0), (-1, -1), 1.5),
    ]
    return Table(cells, ["25%", "75%"], style=style)


def _steps(edition: str, options: int) -> list[tuple[str, str]]:
    waters = waters_of(options)
    names = [f"{ship_name(n, edition, options)} {waters.lengths[n]}" for n in waters.ships]
    times = {name: names.count(name) for name in names}
    ships = ", ".join(name if n == 1 else f"{name} ({n} of them)" for name, n in times.items())
    count, letters = _COUNTS[len(names)], "column" if edition == "sea-battle" else "row"
    room = "They may not touch." if options & APART else "They may touch, not overlap."
    return [
        ("1. Hide", f"Place your {count} ships across or down: {ships}. {room}"),
        ("2. Toss", "A coin decides who fires first."),
        ("3. Fire", f"Take turns to call one new square, like D4. The letter is the {letters}."),
        ("4. Answer", "Say miss, hit, or sunk with the ship's name. Ships never move."),
        ("5. Win", f"Sink all {count} ships. Then both show their fleets, and check the answers."),
    ]


def draw_rules_card(sheet: Sheet, options: int) -> None:
    """Fill one page with the game under some options, or with the base game and every option."""
    edition, width, height = sheet.edition, sheet.width - 36 * mm, sheet.height - 30 * mm
    sections = [
        ("The game", "", _steps(edition, options)),
        ("The handheld", "It saves every shot, so switch off whenever you like.", _BUTTONS),
    ]
    if options:
        agreed = [row for row in _OPTIONS if parse_options(row[0]) & options]
        sections.append(("Options", "These are agreed, and overrule the steps above.", agreed))
    else:
        sections.append(("Options", _EXCLUSIONS, _OPTIONS))
    if options & WEAPONS or not options:
        words = "Each works once a game, while its ship is afloat. On the handheld, B picks one."
        rows = [
            (f"{word} ({ship_name(ship, edition)})", effect)
            for word, ship, effect in zip(WEAPON_WORDS, WEAPON_SHIPS, _WEAPONS, strict=True)
        ]
        sections.append(("Weapons", words, rows))
    words = (
        "Play three or five games. The loser of each fires first in the next, and one more "
        "game settles a tie. A win by resignation counts as 100 shots."
    )
    title = "Sea Battle" if edition == "sea-battle" else "Battleship"
    sections.append(("Matches", words, _SCORINGS))
    size = LARGE if sum(len(rows) for _, _, rows in sections) <= 19 else SMALL
    body = ParagraphStyle("body", fontName="Helvetica", fontSize=size, leading=1.3 * size)
    bold = ParagraphStyle("bold", _TITLE, fontSize=1.3 * size, leading=1.7 * size, spaceBefore=size)
    story: list[Flowable] = [Paragraph(title, _TITLE)]
    for heading, advice, rows in sections:
        story += [Paragraph(heading, bold), Paragraph(advice, body), _table(rows, body)]
    Frame(18 * mm, 15 * mm, width, height, 0, 0, 0, 0).addFromList(story, sheet.canvas)
