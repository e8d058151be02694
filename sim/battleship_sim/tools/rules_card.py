"""The words and layout of the one-page rules card."""

from __future__ import annotations

from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, Paragraph, Table

from battleship.rules import ship_name
from battleship.rules.fleet import SHIP_LENGTHS

_TITLE = ParagraphStyle("title", fontName="Helvetica-Bold", fontSize=24, leading=30)
_HEADING = ParagraphStyle("heading", _TITLE, fontSize=15, leading=20, spaceBefore=12)
_BODY = ParagraphStyle("body", fontName="Helvetica", fontSize=11.5, leading=15)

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
]
_SCORINGS = [
    ("Games won", "Win most of the games."),
    ("Shot count", "Play every game. The win with the fewest shots takes the match."),
    ("Surviving holes", "Play every game. Each winner scores their own unhit squares."),
]


def _table(rows: list[tuple[str, str]], width: float) -> Table:
    cells = [[Paragraph(f"<b>{name}</b>", _BODY), Paragraph(words, _BODY)] for name, words in rows]
    style = [
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
        ("TOPPADDING", (0, 0), (-1, -1), 1.5),
        ("BOTTOMPADDING", (0, 0), (-1, -1), 1.5),
    ]
    return Table(cells, [36 * mm, width - 36 * mm], style=style)


def draw_rules_card(canvas: Canvas, page_width: float, page_height: float, edition: str) -> None:
    """Fill one page."""
    sea_battle = edition == "sea-battle"
    width = page_width - 36 * mm
    ships = ", ".join(f"{ship_name(n, edition)} {length}" for n, length in enumerate(SHIP_LENGTHS))
    letters = "column" if sea_battle else "row"
    steps = [
        ("1. Hide", f"Place your five ships across or down: {ships}. They may touch, not overlap."),
        ("2. Toss", "A coin decides who fires first."),
        ("3. Fire", f"Take turns to call one new square, like D4. The letter is the {letters}."),
        ("4. Answer", "Say miss, hit, or sunk with the ship's name. Ships never move."),
        ("5. Win", "Sink all five ships. Then both show their fleets, and check the answers."),
    ]
    story: list[Flowable] = [Paragraph("Sea Battle" if sea_battle else "Battleship", _TITLE)]
    for heading, words, rows in (
        ("The game", "", steps),
        ("The handheld", "It saves every shot, so switch off whenever you like.", _BUTTONS),
        ("Options", "Agree them first. Pick at most one of bonus-shot and the salvos.", _OPTIONS),
        (
            "Matches",
            "Play three or five games. The loser of each fires first in the next, and one more "
            "game settles a tie. A win by resignation counts as 100 shots.",
            _SCORINGS,
        ),
    ):
        story += [Paragraph(heading, _HEADING), Paragraph(words, _BODY), _table(rows, width)]
    Frame(18 * mm, 15 * mm, width, page_height - 30 * mm, 0, 0, 0, 0).addFromList(story, canvas)
