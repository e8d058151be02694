"""The course on paper: the pupils' worksheets, and the teacher's pack."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from reportlab.lib import colors
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import (
    CondPageBreak,
    Flowable,
    HRFlowable,
    PageBreak,
    Paragraph,
    SimpleDocTemplate,
)

from battleship_sim.classroom.lessons import PLAN, Lesson, without_links
from battleship_sim.printing import typesetting
from battleship_sim.printing.typesetting import BODY, HEADING, ITEM, flowables, markup, parse

_NAME = ParagraphStyle("name", BODY, alignment=2, textColor=colors.dimgrey)
_HINT = ParagraphStyle("hint", ITEM, fontSize=10, leading=12, leftIndent=24, spaceAfter=1)
_FRAME_PADDING = 6


def write_worksheets(lessons: list[Lesson], path: Path, paper: str) -> None:
    """Start each on a new page, under a line for the pupil's name."""
    title = lessons[0].title if len(lessons) == 1 else "Battleship worksheets"
    _write([list(_worksheet(lesson)) for lesson in lessons], path, paper, title)


def write_pack(lessons: list[Lesson], path: Path, paper: str) -> None:
    """Write the plan, and then each lesson's notes and solution."""
    parts = [_set(without_links(PLAN), PLAN.parent)]
    for lesson in lessons:
        solution = lesson.solution.read_text("utf-8").split("\n\n\n")  # so that a page can end
        code = "".join(f"```\n{piece}\n```\n\n" for piece in solution)
        parts.append(_set(without_links(lesson.notes), PLAN.parent))
        parts[-1] += [CondPageBreak(120 * mm), *_set(f"## A solution\n\n{code}", PLAN.parent)]
    _write(parts, path, paper, "Battleship teacher's pack")


def _worksheet(lesson: Lesson) -> Iterator[Flowable]:
    """The hints come after the rest, so that nobody reads one by accident."""
    markdown = lesson.worksheet.read_text("utf-8")
    yield Paragraph("Name " + "_" * 34, _NAME)
    teaching, heading, doing = markdown.partition("## Tasks")
    yield from _set(teaching, lesson.worksheet.parent)
    yield CondPageBreak(70 * mm)
    yield from _set(heading + doing, lesson.worksheet.parent)
    yield HRFlowable("100%", dash=(3, 3), color=colors.grey, spaceBefore=10)
    yield Paragraph("Hints: read one, and try again before you read the next", HEADING)
    [tasks] = (block for block in parse(markdown) if block.type == "ordered_list")
    for number, task in enumerate(tasks.children, 1):
        for step, hint in enumerate(task.children[1:], 1):
            yield Paragraph(markup(hint), _HINT, bulletText=f"{number}.{step}")
    yield from _set(_without_the_page(lesson), lesson.worksheet.parent)


def _without_the_page(lesson: Lesson) -> str:
    """Say what stands in for each of the page's buttons, where the project is installed."""
    starter, example = lesson.for_a_desk
    run = "Measure" if lesson.is_bot else "Run"
    rows = {
        f"{run} the example": f"`{lesson.command_to_run(example)}`",
        run: f"`{lesson.command_to_run(starter)}`",
        "Check": f"`battleship lesson {lesson.number} {starter}`",
    }
    if lesson.is_bot:
        rows["Watch, or Play it"] = (
            "Copy your bot into a folder called `bots`. Type `battleship`, and choose it as the "
            "level in Game set-up. Only the page draws heat maps."
        )
    else:
        rows["To a board"] = f"`battleship deploy --code {starter}`"
    heading = "## Only if you are not using the web page\n\n| In place of | Type |\n|---|---|\n"
    return heading + "".join(f"| {button} | {words} |\n" for button, words in rows.items())


def _set(markdown: str, folder: Path) -> list[Flowable]:
    return [each for block in parse(markdown) for each in flowables(block, folder)]


def _write(parts: list[list[Flowable]], path: Path, paper: str, title: str) -> None:
    page = A4 if paper == "a4" else LETTER
    side = (page[0] - typesetting.WIDTH) / 2 - _FRAME_PADDING
    margins: dict[str, Any] = {"leftMargin": side, "rightMargin": side}
    margins |= {"topMargin": 11 * mm, "bottomMargin": 11 * mm}
    story = [each for part in parts for each in (PageBreak(), *part)][1:]
    SimpleDocTemplate(str(path), pagesize=page, title=title, **margins).build(story)
