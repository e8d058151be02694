import re
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest

from battleship_sim.classroom.lessons import FOLDER, all_lessons, bots
from battleship_sim.classroom.lessons.checking import check

every_lesson = pytest.mark.parametrize("lesson", all_lessons().values(), ids=all_lessons())


def test_every_lessons_folder_has_a_check():
    assert sorted(int(path.name) for path in FOLDER.glob("[0-9]*")) == list(all_lessons())


@every_lesson
def test_the_solution_passes_and_the_starter_passes_no_task(lesson, monkeypatch):
    monkeypatch.setattr(bots, "GAMES", 5)
    result = check(lesson.number, lesson.starter.with_name("solution.py"))
    assert (result.passed, result.warnings) == (True, [])
    result = check(lesson.number, lesson.starter)
    assert (result.done, result.warnings) == (0, [])
    assert "Error" not in str(result.lines())


@every_lesson
def test_worksheet_starter_and_check_number_the_tasks_alike(lesson):
    tasks = [str(task) for task in range(1, len(lesson.tasks) + 1)]
    listed = lesson.worksheet.read_text("utf-8").split("## Tasks")[1].split("\n## ")[0]
    starter = lesson.starter.read_text("utf-8")
    assert re.findall(r"(?m)^(\d+)\. ", listed) == tasks
    assert sorted(set(re.findall(r"# Task (\d+)", starter))) == tasks
    assert starter.startswith("# Name:\n")
    assert re.search(rf"battleship .*(--code|arena) lesson{lesson.number}\.py", starter)


@every_lesson
@pytest.mark.sampled
def test_the_worksheet_is_handed_out_whole_and_gives_nothing_away(lesson, battleship):
    assert battleship("lesson", lesson.number, "--paper", "letter")[0] == 0
    assert Path(f"lesson{lesson.number}.py").read_bytes() == lesson.starter.read_bytes()
    with pdfplumber.open(f"lesson{lesson.number}-worksheet.pdf") as pdf:
        assert pdf.pages[0].width == 612
        printed = " ".join(page.extract_text() for page in pdf.pages)
    sheet = lesson.worksheet.read_text("utf-8")
    assert set(re.findall("[a-z]+", sheet)) - {"python"} <= set(re.findall("[a-z]+", printed))
    solution = lesson.starter.with_name("solution.py").read_text("utf-8")
    given = lesson.starter.read_text("utf-8")
    answers = {line.strip() for line in solution.splitlines() if line.strip() not in given}
    assert not [line for line in answers if len(line) > 15 and line in sheet]
    assert "teacher" not in sheet.lower()


@pytest.mark.exhaustive
def test_a_check_needs_no_thread_process_or_solution():
    Path("mine.py").write_bytes((FOLDER / "3" / "solution.py").read_bytes())
    program = """
import sys
from pathlib import Path
sys.modules.update(psutil=None, rich=None, matplotlib=None)
from battleship_sim.board.blinka import load_blinka
load_blinka()
def forbid(event, details):
    assert event not in ("subprocess.Popen", "_thread.start_new_thread"), event
    assert event != "open" or "solution" not in str(details[0])
sys.addaudithook(forbid)
from battleship_sim.classroom.lessons import all_lessons
from battleship_sim.classroom.lessons.checking import check
assert all(lesson.tasks for lesson in all_lessons().values())
assert check(3, Path("mine.py")).passed
"""
    subprocess.run([sys.executable, "-c", program], check=True)
