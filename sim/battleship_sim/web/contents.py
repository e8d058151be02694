"""What the page shows that is known when it is built: worksheets, keys and the levels' scores."""

import base64
import mimetypes
import re
from dataclasses import asdict
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from battleship.computer import LEVELS, LONGEST_BOT_NAME
from battleship_sim.classroom.gunnery import Job, measure
from battleship_sim.classroom.handins.exports import MOST_FILES
from battleship_sim.classroom.handins.pile import NAMESAKE
from battleship_sim.classroom.lessons import Lesson, all_lessons
from battleship_sim.desk.views.controls import CABLE_KEY, keys_for
from battleship_sim.programs import limits
from battleship_sim.web.inside.judging import charted

# The page's buttons take the place of a worksheet's commands.
_COMMANDS = re.compile(r"^## Commands\n.*?(?=^## |\Z)", re.MULTILINE | re.DOTALL)
_LINKS = re.compile(r"\A\s*.*?\n\n", re.DOTALL)  # the first paragraph of a teacher's notes


def contents(teacher: bool) -> dict[str, object]:
    """Give `Contents`, as page/messages.d.ts describes it. A `teacher` gets the answers too."""
    return {
        "starter": Path(__file__).with_name("starter.py").read_text("utf-8"),
        "lessons": [_describe(lesson, teacher) for lesson in all_lessons().values()],
        "levels": [charted(measure(Job(level))) for level in LEVELS],
        "keys": [[asdict(keys) for keys in keys_for(units)] for units in (1, 2)],
        "cableKey": CABLE_KEY,
        "limits": {
            "botNameBytes": LONGEST_BOT_NAME,
            "files": MOST_FILES,
            "memoryBytes": limits.PROCESS_BYTES,
            "gameMs": limits.PATIENCE * limits.GAME.most * 1000,
            "runMs": limits.PATIENCE * limits.RUN.most * 1000,
        },
        "stuck": limits.STUCK,
        "namesake": NAMESAKE,
    }


def _describe(lesson: Lesson, teacher: bool) -> dict[str, object]:
    return {
        "number": lesson.number,
        "title": lesson.title,
        "sheet": render_sheet(lesson.worksheet),
        "starter": lesson.starter.read_text("utf-8"),
        "tasks": len(lesson.tasks),
        "bot": lesson.is_bot,
        "linked": "--units 2" in lesson.worksheet.read_text("utf-8"),
        "notes": render_sheet(lesson.notes, _LINKS) if teacher else "",
        "solution": lesson.solution.read_text("utf-8") if teacher else "",
    }


def render_sheet(worksheet: Path, left_out: re.Pattern[str] = _COMMANDS) -> str:
    """Give a worksheet as HTML, less its title. It holds its pictures, and links to nothing."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(left_out.sub("", worksheet.read_text("utf-8").partition("\n")[2]))
    for token in tokens:
        if token.children:
            token.children = [child for child in token.children if child.tag != "a"]
            for picture in (child for child in token.children if child.type == "image"):
                _embed(picture, worksheet.parent)
    return str(markdown.renderer.render(tokens, markdown.options, {}))


def _embed(picture: Token, folder: Path) -> None:
    path = folder / str(picture.attrs["src"])
    data = base64.b64encode(path.read_bytes()).decode()
    picture.attrs["src"] = f"data:{mimetypes.guess_type(path)[0]};base64,{data}"
