import re
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest

from battleship.rules.waters import SMALL_SEA
from battleship_sim.classroom.gunnery import Job, draw_fleets, measure
from battleship_sim.classroom.lessons import FOLDER, Lesson, all_lessons, bots
from battleship_sim.classroom.lessons.checking import check
from battleship_sim.classroom.lessons.verdicts import Verdict
from battleship_sim.classroom.lessons.work import SMALL, Work
from battleship_sim.cli import make_parser
from support.classes import released

every_lesson = pytest.mark.parametrize("lesson", all_lessons().values(), ids=all_lessons())


def test_every_lessons_folder_has_a_check():
    assert sorted(path.name for path in FOLDER.glob("[0-9]*")) == list(all_lessons())


@every_lesson
def test_the_solution_passes_and_the_starter_passes_no_task(lesson, monkeypatch):
    monkeypatch.setattr(bots, "GAMES", 5)
    result = check(lesson.number, lesson.starter.with_name("solution.py"))
    assert (result.passed, result.warnings) == (True, [])
    assert "8 by 8" not in str(result.lines())
    result = check(lesson.number, lesson.starter)
    assert (result.done, result.warnings) == (0, [])
    assert "Error" not in str(result.lines())


@pytest.mark.parametrize("number", "12345678")
@pytest.mark.sampled
def test_work_that_was_right_for_the_released_lessons_still_passes(number, monkeypatch):
    monkeypatch.setattr(bots, "GAMES", 5)
    Path("mine.py").write_text(released(number))
    result = check(number, Path("mine.py"))
    assert (result.passed, result.warnings) == (True, [])
    # Those that go by the grid's size took it to be 10.
    assert ("8 by 8" in str(result.lines())) == (number in "123")


@pytest.mark.parametrize("number", [n for n, lesson in all_lessons().items() if not lesson.is_bot])
@pytest.mark.sampled
def test_the_solution_does_every_task_on_a_unit_with_8_by_8_grids(number, tmp_path):
    work = Work(Lesson(number).solution, tmp_path, lambda: None, SMALL)
    for task, try_task in enumerate(Lesson(number).tasks, 1):
        work.verdicts.append(Verdict(task, True, try_task(work)))
    assert "8 by 8" not in str(work.verdicts)


@pytest.mark.parametrize("lesson", [Lesson("5"), Lesson("6")], ids="56")
@pytest.mark.parametrize("kind", ["starter", "solution"])
def test_the_bots_play_on_a_small_sea(lesson, kind):
    job = Job(str(getattr(lesson, kind)), list(draw_fleets(3, SMALL_SEA)), SMALL_SEA)
    score = measure(job)
    assert (score.fault, len(score.shots)) == (None, 3)


@every_lesson
def test_worksheet_starter_and_check_number_the_tasks_alike(lesson):
    tasks = [str(task) for task in range(1, len(lesson.tasks) + 1)]
    listed = lesson.worksheet.read_text("utf-8").split("## Tasks")[1].split("\n## ")[0]
    starter = lesson.starter.read_text("utf-8")
    assert re.findall(r"(?m)^(\d+)\. ", listed) == tasks
    assert sorted(set(re.findall(r"# Task (\d+)", starter))) == tasks
    assert starter.startswith(f'# Name:\n"""Lesson {lesson.number}:')


@every_lesson
def test_nothing_in_the_page_tells_a_pupil_to_type_a_command(lesson):
    for path in (lesson.worksheet, lesson.starter):
        assert not re.findall(r"battleship [a-z-]", path.read_text("utf-8"))


@every_lesson
@pytest.mark.sampled
def test_the_worksheet_is_handed_out_whole_and_gives_nothing_away(lesson, battleship):
    status, said, _ = battleship("lesson", lesson.number.upper(), "--paper", "letter")
    given = lesson.starter.read_text("utf-8")
    assert status == 0
    assert Path(f"lesson{lesson.number}.py").read_text("utf-8").startswith(given)
    assert Path(f"example{lesson.number}.py").read_text("utf-8").startswith(lesson.example)
    with pdfplumber.open(f"lesson{lesson.number}-worksheet.pdf") as pdf:
        assert pdf.pages[0].width == 612
        assert sum(len(page.images) for page in pdf.pages) == 1
        printed = " ".join(page.extract_text() for page in pdf.pages)
    sheet = re.sub(r"!\[.*", "", lesson.worksheet.read_text("utf-8"))
    assert set(re.findall("[a-z]+", sheet)) - {"python"} <= set(re.findall("[a-z]+", printed))
    for_everybody, _, for_a_desk = printed.partition("Only if you are not using the web page")
    assert not re.findall(r"battleship [a-z-]", for_everybody)
    for command in re.findall(r": (battleship .*)", said):
        assert command in for_a_desk
        make_parser().parse_args(command.split()[1:])
    solution = lesson.solution.read_text("utf-8")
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
assert check("3", Path("mine.py")).passed
"""
    subprocess.run([sys.executable, "-c", program], check=True)
