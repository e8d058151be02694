"""Sets a lesson's Markdown worksheet as a PDF."""

from collections.abc import Iterator
from html import escape
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from reportlab.lib import colors
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Paragraph, Preformatted, SimpleDocTemplate, Table

MARGIN = 18 * mm
_BODY = ParagraphStyle("body", fontName="Helvetica", fontSize=11, leading=14.5, spaceAfter=6)
_TITLE = ParagraphStyle("title", fontName="Helvetica-Bold", fontSize=19, leading=24, spaceAfter=10)
_HEADING = ParagraphStyle(
    "heading", _TITLE, fontSize=13.5, leading=17, spaceBefore=8, spaceAfter=4, keepWithNext=True
)
_ITEM = ParagraphStyle("item", _BODY, leftIndent=18, bulletFontSize=11, spaceAfter=4)
_CODE = ParagraphStyle("code", _BODY, fontName="Courier", fontSize=10.5, leading=13, leftIndent=18)
_NAME = ParagraphStyle("name", _BODY, alignment=2, textColor=colors.dimgrey, spaceAfter=8)
_TAGS = {"strong": "b", "em": "i"}


def write_worksheet(markdown: str, path: Path, paper: str) -> None:
    """Write headings, paragraphs, lists, tables and code, under a line for the pupil's name."""
    page = A4 if paper == "a4" else LETTER
    tree = SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown))
    story: list[Flowable] = [Paragraph("Name " + "_" * 34, _NAME)]
    for node in tree.children:
        story += _flowables(node)
    SimpleDocTemplate(
        str(path),
        pagesize=page,
        title=markdown.partition("\n")[0].lstrip("# "),
        leftMargin=MARGIN,
        rightMargin=MARGIN,
        topMargin=MARGIN * 0.7,
        bottomMargin=MARGIN * 0.7,
    ).build(story)


def _flowables(node: SyntaxTreeNode) -> Iterator[Flowable]:
    if node.type == "heading":
        yield Paragraph(_markup(node), _TITLE if node.tag == "h1" else _HEADING)
    elif node.type in ("fence", "code_block"):
        yield Preformatted(node.content.rstrip(), _CODE)
    elif node.type in ("ordered_list", "bullet_list"):
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            bullet = f"{number}." if node.type == "ordered_list" else "\u2022"
            yield Paragraph(_markup(item.children[0]), _ITEM, bulletText=bullet)
            for rest in item.children[1:]:
                yield from _flowables(rest)
    elif node.type == "table":
        yield _table(node)
    else:
        yield Paragraph(_markup(node), _BODY)


def _table(node: SyntaxTreeNode) -> Table:
    rows = [row.children for part in node.children for row in part.children]
    # A column's width goes by its longest cell, but an empty one has room for an answer.
    letters = [
        min(50, max(14, *(len(_words(cell)) + 4 for cell in column)))
        for column in zip(*rows, strict=True)
    ]
    return Table(
        [[Paragraph(_markup(cell), _BODY) for cell in row] for row in rows],
        [f"{100 * count / sum(letters)}%" for count in letters],
        style=[
            ("GRID", (0, 0), (-1, -1), 0.5, colors.grey),
            ("BACKGROUND", (0, 0), (-1, 0), colors.whitesmoke),
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ],
        spaceAfter=8,
    )


def _words(node: SyntaxTreeNode) -> str:
    return "".join(child.content for child in node.children)


def _markup(node: SyntaxTreeNode) -> str:
    """Give a node's text in the tags that a Paragraph takes."""
    if node.type == "code_inline":
        return f'<font face="Courier">{escape(node.content).replace(" ", "&nbsp;")}</font>'
    if node.type in ("softbreak", "hardbreak"):
        return " "
    if not node.children:
        return escape(node.content) if node.token else ""
    inside = "".join(map(_markup, node.children))
    tag = _TAGS.get(node.type)
    return f"<{tag}>{inside}</{tag}>" if tag else inside
