"""Sets the course's Markdown for a PDF: headings, paragraphs, lists, tables, code and pictures."""

from collections.abc import Iterator
from html import escape
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from reportlab.lib import colors
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import CondPageBreak, Flowable, Image, Paragraph, Table, XPreformatted

WIDTH = 176 * mm  # of the text, on A4 and on Letter
PICTURE_WIDTH, PICTURE_HEIGHT = 80 * mm, 64 * mm  # at most
BODY = ParagraphStyle("body", fontName="Helvetica", fontSize=10.5, leading=13, spaceAfter=5)
_TITLE = ParagraphStyle("title", fontName="Helvetica-Bold", fontSize=19, leading=24, spaceAfter=8)
HEADING = ParagraphStyle(
    "heading", _TITLE, fontSize=13.5, leading=17, spaceBefore=8, spaceAfter=4, keepWithNext=True
)
_LEAD_IN = ParagraphStyle("lead-in", BODY, keepWithNext=True)
ITEM = ParagraphStyle("item", BODY, leftIndent=18, bulletFontSize=10.5, spaceAfter=4)
_CODE = ParagraphStyle(
    "code", BODY, fontName="Courier", fontSize=10, leading=11.5, leftIndent=18, spaceAfter=8
)
_TAGS = {"strong": "b", "em": "i"}


def parse(markdown: str) -> list[SyntaxTreeNode]:
    """Give the blocks."""
    return SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children


def flowables(node: SyntaxTreeNode, folder: Path) -> Iterator[Flowable]:
    """Set a block, whose pictures are found from a folder. A list's items give one paragraph."""
    if node.type == "heading":
        yield CondPageBreak(35 * mm)
        yield Paragraph(markup(node), _TITLE if node.tag == "h1" else HEADING)
    elif node.type in ("fence", "code_block"):  # in a cell, so that it is not split
        yield Table([[XPreformatted(escape(node.content.rstrip()), _CODE)]], [WIDTH], spaceAfter=2)
    elif node.type in ("ordered_list", "bullet_list"):
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            bullet = f"{number}." if node.type == "ordered_list" else "\u2022"
            yield Paragraph(markup(item.children[0]), ITEM, bulletText=bullet)
    elif node.type == "table":
        yield _table(node)
    elif pictures := [each for each in node.walk() if each.type == "image"]:
        path = folder / str(pictures[0].attrs["src"])
        picture = Image(str(path), PICTURE_WIDTH, PICTURE_HEIGHT, kind="proportional")
        picture.spaceAfter = 6
        yield picture
    else:
        leads_in = node.next_sibling is not None and node.next_sibling.type == "table"
        yield Paragraph(markup(node), _LEAD_IN if leads_in else BODY)


def _table(node: SyntaxTreeNode) -> Table:
    rows = [row.children for part in node.children for row in part.children]
    widths = [min(330, max(map(_width, column))) for column in zip(*rows, strict=True)]
    return Table(
        [[Paragraph(markup(cell), BODY) for cell in row] for row in rows],
        _shared_out(widths),
        style=[
            ("GRID", (0, 0), (-1, -1), 0.5, colors.grey),
            ("BACKGROUND", (0, 0), (-1, 0), colors.whitesmoke),
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
            ("TOPPADDING", (0, 0), (-1, -1), 1),
        ],
        spaceAfter=8,
        splitByRow=False,
    )


def _width(cell: SyntaxTreeNode) -> float:
    pieces = (each for each in cell.walk() if each.type in ("text", "code_inline"))
    fonts = {"text": "Helvetica", "code_inline": "Courier"}
    return 14 + sum(stringWidth(each.content, fonts[each.type], BODY.fontSize) for each in pieces)


def _shared_out(widths: list[float]) -> list[float]:
    """Fit columns to the page. When they are too wide, the narrow ones keep their room."""
    narrow = [width for width in widths if width < WIDTH / len(widths) and sum(widths) > WIDTH]
    scale = (WIDTH - sum(narrow)) / (sum(widths) - sum(narrow))
    return [width if width in narrow else width * scale for width in widths]


def markup(node: SyntaxTreeNode) -> str:
    """Give a node's text in the tags that a Paragraph takes."""
    if node.type == "code_inline":
        return f'<font face="Courier">{escape(node.content).replace(" ", "&nbsp;")}</font>'
    if node.type in ("softbreak", "hardbreak"):
        return " "
    if not node.children:
        return escape(node.content) if node.token else ""
    inside = "".join(map(markup, node.children))
    tag = _TAGS.get(node.type)
    return f"<{tag}>{inside}</{tag}>" if tag else inside
