"""The course teaches what it uses, and what its sheets say of their examples is so."""

import ast
import builtins
import contextlib
import re
from pathlib import Path

import pdfplumber
import pytest

from battleship_sim.classroom.gunnery import Job, draw_fleets, measure, trial_fleets
from battleship_sim.classroom.lessons import Lesson, all_lessons
from support.in_process import play

LESSONS = all_lessons()
MAY_BE_LEFT_OUT = ("4", "6", "7", "8")  # as the plan says


def features(source):
    """Name each kind of syntax, built-in function and method that a program uses."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        found.add(type(node).__name__)
        if isinstance(node, ast.Name) and hasattr(builtins, node.id):
            found.add(node.id)
        elif isinstance(node, ast.Attribute):
            found.add("." + node.attr)
        elif isinstance(node, ast.Constant) and node.value is None:
            found.add("None")
        elif isinstance(node, ast.If) and node.orelse:
            found.add("else")
        elif isinstance(node, ast.While) and not isinstance(node.test, ast.Constant):
            found.add("a while with a question")
        elif isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store):
            found.add("taking a tuple apart")
    return found


def taught_by(lesson):
    sheet = lesson.worksheet.read_text("utf-8")
    blocks = re.findall(r"(?s)```python\n(.*?)```", sheet)
    found = set().union(*map(features, blocks))
    for snippet in re.findall(r"`(.+?)`", re.sub(r"(?s)```.*?```", "", sheet)):
        with contextlib.suppress(SyntaxError):
            found |= features(snippet)
    return found


@pytest.mark.parametrize("number", LESSONS)
def test_a_starter_and_its_solution_use_only_python_that_has_been_shown(number):
    so_far = [n for n in LESSONS if n == number or (n < number and n not in MAY_BE_LEFT_OUT)]
    taught = set().union(*(taught_by(LESSONS[n]) for n in so_far))
    for path in (LESSONS[number].starter, LESSONS[number].solution):
        assert features(path.read_text("utf-8")) - taught == set()


@pytest.mark.parametrize(
    ("number", "printed", "error"),
    [
        ("1", "", ""),
        ("2", "", ""),
        ("2b", "Ahoy, Sam\nAhoy, Ali\n9\n", ""),
        ("3", "Two tests pass\n", "mine.py line 8: AssertionError. This test fails"),
        ("4", "", ""),
        ("7", "", ""),
        ("8", "4.0 mA for green\n127.5\n127\n", ""),
        ("9", "[0, 1, 2]\n[45, 55]\nHits: [45]\nShips left: 2\n", ""),
    ],
)
def test_an_example_does_what_the_notes_say(number, printed, error):
    outputs = play(Lesson(number).example)
    assert outputs.console.startswith(printed)
    assert outputs.error.partition(": what")[0] == error


def test_the_bots_examples_play_and_the_fleet_on_the_sheet_is_legal():
    Path("five.py").write_text(Lesson("5").example)
    assert 85 < measure(Job("five.py", list(draw_fleets(200)))).mean < 90
    hiding = re.findall(
        r"(?s)```python\n(def hide.*?)```", Lesson("6").worksheet.read_text("utf-8")
    )
    Path("six.py").write_text(Lesson("6").example + hiding[0])
    job = Job("six.py", list(draw_fleets(1)))
    assert not measure(job).fault
    assert job.film.thoughts[0].heat[:11] == [1, 2, 3, 3, 3, 3, 3, 3, 2, 1, 0]
    assert trial_fleets(Path("six.py")) == []


@pytest.mark.parametrize("number", LESSONS)
def test_the_notes_have_every_part_and_fill_their_periods(number):
    notes = LESSONS[number].notes.read_text("utf-8")
    parts = ["Objectives", "Timings", "Misconceptions", "Exit questions", "Homework"]
    assert re.findall(r"(?m)^## (.*)", notes)[:5] == parts
    minutes = re.findall(r"(?m)^\| (\d+) \|", notes.split("## Misconceptions")[0])
    assert sum(map(int, minutes)) == (100 if number == "9" else 50)


@pytest.mark.exhaustive
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_teachers_pack_has_the_plan_every_lesson_and_the_rubric(battleship, paper):
    assert battleship("print", "teachers-pack", "--paper", paper)[0] == 0
    texts, pages = {}, {}
    for name in ("teachers-pack", "worksheets"):
        with pdfplumber.open(f"battleship-{name}.pdf") as pdf:
            texts[name] = "\n".join(page.extract_text() for page in pdf.pages)
            pages[name] = len(pdf.pages)
            assert all(c["x1"] < page.width - 40 for page in pdf.pages for c in page.chars)
        assert all(lesson.title in texts[name] for lesson in LESSONS.values())
    assert texts["teachers-pack"].startswith("The plan for a half term")
    assert texts["teachers-pack"].count("\nExit questions\n") == len(LESSONS)
    assert "\nRubric\n" in texts["teachers-pack"]
    assert "Exit questions" not in texts["worksheets"]
    assert pages["worksheets"] == 2 * len(LESSONS)  # the two sides of one sheet each
