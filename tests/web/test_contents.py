import ast
import re
import sys
import textwrap
from pathlib import Path
from xml.etree import ElementTree

import pytest

from battleship_sim.classroom.lessons import FOLDER, all_lessons
from battleship_sim.programs.slips import COLOURS
from battleship_sim.web import library
from battleship_sim.web.contents import render_sheet
from battleship_sim.web.licences import licences
from battleship_sim.web.reference import reference
from support.in_process import play


def test_the_page_has_the_firmware_unchanged_and_no_solution():
    code = library.our_code()
    root = FOLDER.parents[1]
    for path in (root / "lib").rglob("*.py"):
        assert code[path.relative_to(root / "lib").as_posix()] == path.read_bytes()
    solutions = [path.read_bytes() for path in FOLDER.glob("*/solution.py")]
    assert solutions
    assert not set(solutions) & set(code.values())


@pytest.mark.parametrize("number", all_lessons())
def test_a_worksheet_has_its_tasks_and_folds_each_hint_inside_the_one_before(number):
    lesson = all_lessons()[number]
    sheet = render_sheet(lesson.worksheet.read_text("utf-8"), lesson.worksheet.parent)
    tasks = ElementTree.fromstring(f"<div>{sheet}</div>").findall("ol/li")
    assert len(tasks) == len(lesson.tasks)
    for task in tasks:
        assert len(task.findall("details")) == 1
        assert task.findtext("details/details/summary") == "Hint 2"


def test_a_worksheet_holds_its_pictures_and_leads_nowhere():
    Path("dot.svg").write_text("<svg/>")
    assert render_sheet("# Title\n\n![A dot](dot.svg) [a solution](solution.py) <b>", Path()) == (
        '<p><img src="data:image/svg+xml;base64,PHN2Zy8+" alt="A dot" /> a solution &lt;b&gt;</p>\n'
    )


def test_help_has_all_that_the_manual_has():
    entries = {entry["name"] for entry in reference()} - {""}
    pages = [(FOLDER.parent / name).read_text("utf-8") for name in ("own-programs.md", "bots.md")]
    tables = pages[0].split("## Plain CircuitPython")[0] + pages[1]
    assert entries == {*re.findall(r"(?m)^\| `(?:view\.)?(\w+)", tables), *COLOURS}


@pytest.mark.parametrize(
    "entry", [e for e in reference() if e["example"]], ids=lambda e: e["title"]
)
@pytest.mark.sampled
def test_each_example_in_help_runs(entry):
    body = textwrap.indent(entry["example"], "    ")
    if entry["title"] == "unit":
        source = entry["example"]
    else:
        source = "from battleship.handheld import RED, Handheld\nunit = Handheld()\n"
        source += f"def attempt(view):\n{body}\nattempt(unit.view_of([[0, 1]], [0]))"
    assert play(source).error == ""


def test_everything_packed_has_its_licence():
    texts = licences()
    for package in library.PACKAGES:
        assert any(title.startswith(package + " ") for title in texts)
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Ajax.org", "OPEN FONT"):
        assert words in "".join(texts.values())


def test_all_that_a_worker_imports_is_in_the_page():
    code = library.our_code()
    there = {name.split("/")[0].removesuffix(".py") for name in library.adafruit_libraries()}
    there |= {*sys.stdlib_module_names, "supervisor"} - set(library.LEFT_OUT_OF_THE_PAGE.split())
    starts = (
        "battleship/",
        "battleship_sim/web/inside/",
        "battleship_sim/classroom/lessons/checks/",
    )
    files = [name for name in code if name.startswith(starts)]
    for file in files:  # which grows
        for node in ast.parse(code[file]).body:
            if not isinstance(node, ast.Import | ast.ImportFrom):
                continue
            package = getattr(node, "module", "")
            for name in [package, *(f"{package}.{a.name}".strip(".") for a in node.names)]:
                path = name.replace(".", "/")
                if name.startswith("battleship"):
                    files += {f"{path}.py", f"{path}/__init__.py"} & code.keys() - set(files)
                elif name:
                    assert name.split(".")[0] in there, f"{file} imports {name}"
