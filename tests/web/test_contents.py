import ast
import sys
from pathlib import Path

import pytest

from battleship_sim.classroom.lessons import FOLDER, all_lessons
from battleship_sim.web import library
from battleship_sim.web.contents import render_sheet
from battleship_sim.web.licences import licences


def test_the_page_has_the_firmware_unchanged_and_no_solution():
    code = library.our_code()
    root = FOLDER.parents[1]
    for path in (root / "lib").rglob("*.py"):
        assert code[path.relative_to(root / "lib").as_posix()] == path.read_bytes()
    solutions = [path.read_bytes() for path in FOLDER.glob("*/solution.py")]
    assert solutions
    assert not set(solutions) & set(code.values())


@pytest.mark.parametrize("number", all_lessons())
def test_a_worksheet_keeps_its_tasks_and_loses_its_commands(number):
    sheet = render_sheet(all_lessons()[number].worksheet)
    assert "<h2>Tasks</h2>" in sheet
    assert "battleship lesson" not in sheet


def test_a_worksheet_holds_its_pictures_and_leads_nowhere():
    Path("dot.svg").write_text("<svg/>")
    Path("sheet.md").write_text("# Title\n\n![A dot](dot.svg) [a solution](solution.py) <b>")
    assert render_sheet(Path("sheet.md")) == (
        '<p><img src="data:image/svg+xml;base64,PHN2Zy8+" alt="A dot" /> a solution &lt;b&gt;</p>\n'
    )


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
