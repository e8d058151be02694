"""What the page shows that is known when it is built: worksheets, help, keys and scores."""

import base64
import mimetypes
from dataclasses import asdict
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from battleship.computer import LEVELS, LONGEST_BOT_NAME
from battleship.play.record import OWN_PLAYER
from battleship_sim.classroom.gunnery import Job, measure
from battleship_sim.classroom.handins.exports import MOST_FILES
from battleship_sim.classroom.handins.pile import NAMESAKE
from battleship_sim.classroom.lessons import PLAN, Lesson, all_lessons, without_links
from battleship_sim.desk.scribe import PLAYER_NUMBER
from battleship_sim.desk.views.controls import CABLE_KEY, keys_for
from battleship_sim.programs import limits
from battleship_sim.relay import protocol
from battleship_sim.web.inside.judging import charted
from battleship_sim.web.reference import reference


def contents(teacher: bool) -> dict[str, object]:
    """Give `Contents`, as page/messages.d.ts describes it. A `teacher` gets the answers too."""
    return {
        "starter": Path(__file__).with_name("starter.py").read_text("utf-8"),
        "lessons": [_describe(lesson, teacher) for lesson in all_lessons().values()],
        "plan": render_sheet(without_links(PLAN), PLAN.parent) if teacher else "",
        "reference": reference(),
        "levels": [charted(measure(Job(level))) for level in LEVELS],
        "keys": [[asdict(keys) for keys in keys_for(units)] for units in (1, 2)],
        "cableKey": CABLE_KEY,
        "record": {"ownPlayer": OWN_PLAYER, "playerNumber": PLAYER_NUMBER},
        "relay": {
            "path": protocol.PATH,
            "invitation": protocol.INVITATION,
            "codeLength": protocol.CODE_LENGTH,
            "mostMessage": protocol.MOST_MESSAGE,
            "askMs": protocol.ASK_SECONDS * 1000,
            "silenceMs": protocol.SILENCE_SECONDS * 1000,
            "retryMs": protocol.RETRY_SECONDS * 1000,
            "refusals": protocol.REFUSALS,
        },
        "limits": {
            "botNameBytes": LONGEST_BOT_NAME,
            "files": MOST_FILES,
            "memoryBytes": limits.PROCESS_BYTES,
            "gameMs": limits.PATIENCE * limits.GAME.most * 1000,
            "runMs": limits.PATIENCE * limits.RUN.most * 1000,
        },
        "stuck": limits.STUCK,
        "crashed": limits.CRASHED,
        "namesake": NAMESAKE,
    }


def _describe(lesson: Lesson, teacher: bool) -> dict[str, object]:
    folder = lesson.worksheet.parent
    return {
        "number": lesson.number,
        "title": lesson.title,
        "sheet": render_sheet(lesson.worksheet.read_text("utf-8"), folder),
        "example": lesson.example,
        "starter": lesson.starter.read_text("utf-8"),
        "tasks": len(lesson.tasks),
        "bot": lesson.is_bot,
        "linked": lesson.units == 2,
        "borrows": lesson.borrows,
        "notes": render_sheet(without_links(lesson.notes), folder) if teacher else "",
        "solution": lesson.solution.read_text("utf-8") if teacher else "",
    }


def render_sheet(source: str, folder: Path) -> str:
    """Give some Markdown as HTML, less its title. It holds its pictures, and links to nothing.

    A task's quotations are its hints. Each is folded away inside the one before it.
    """
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(source.partition("\n")[2])
    hints = 0
    for token in tokens:
        if token.children:
            token.children = [child for child in token.children if child.tag != "a"]
            for picture in (child for child in token.children if child.type == "image"):
                _embed(picture, folder)
        elif token.type == "blockquote_open":
            hints += 1
            token.type, token.content = "html_block", f"<details><summary>Hint {hints}</summary>"
        elif token.type == "blockquote_close":
            token.type = "html_block"
        elif token.type == "list_item_close" and hints:
            token.type, token.content, hints = "html_block", "</details>" * hints + "</li>", 0
    return str(markdown.renderer.render(tokens, markdown.options, {}))


def _embed(picture: Token, folder: Path) -> None:
    path = folder / str(picture.attrs["src"])
    data = base64.b64encode(path.read_bytes()).decode()
    picture.attrs["src"] = f"data:{mimetypes.guess_type(path)[0]};base64,{data}"
