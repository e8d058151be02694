"""A class's work, as the page's downloads, for the tests and the benchmark of marking."""

import io
import zipfile
from pathlib import Path

from battleship_sim.classroom.lessons import Lesson

RELEASED = Path(__file__).parents[1] / "fixtures" / "lessons-1"
FIRST_NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Fin", "Gus", "Hal", "Ida", "Jo"]
SURNAMES = "King", "Roy", "Diaz"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def solution(number, edits=None):
    return edited(Lesson(str(number)).solution.read_text("utf-8"), edits)


def released(number, edits=None):
    """Give the solution to a lesson as it first was. Work like that must go on passing."""
    return edited((RELEASED / f"lesson{number}.py").read_text("utf-8"), edits)


def edited(source, edits):
    for old, new in (edits or {}).items():
        assert old in source, old
        source = source.replace(old, new)
    return source


def download(name, id_, lessons):
    """Give the name and the bytes of what "All my lessons" does of {1: source, ...}."""
    signature = f"{name} (id {id_})"
    files = {
        f"lesson{number}.py": f"{source.replace('# Name:', '#')}\n# Name: {signature}\n"
        for number, source in lessons.items()
    }
    return f"{signature} - all lessons.zip", zipped(files)


def thirty_pupils():
    """Give a zip with six lessons from each. No two are alike, and one in five is unsolved."""
    files = {}
    for pupil in range(30):
        lessons = {
            n: solution(n) if (pupil + n) % 5 else Lesson(str(n)).starter.read_text("utf-8")
            for n in range(1, 7)
        }
        lessons = {n: f"{source}\nLUCKY_NUMBER = {pupil}\n" for n, source in lessons.items()}
        name = f"{FIRST_NAMES[pupil % 10]} {SURNAMES[pupil // 10]}"
        files.update([download(name, f"k{pupil:05}", lessons)])
    return zipped(files)


BROKEN_BOTS = {  # each with words of its reason
    "Ben King": ("def choose_shot(view):\n    return view.untried[0] % 9\n", "already tried"),
    "Di Roy": (
        "def choose_shot(view):\n    while view.hits: pass\n    return view.untried[0]\n",
        "endless loop",
    ),
    "Fin Diaz": (
        "def choose_shot(view):\n    return view.untried[0]\n"
        "def hide_fleet(view):\n    return [[7, 8, 9, 10, 11]]\n",
        "goes off the right",
    ),
}


def twenty_eight_bots():
    """Give a class's zip. Most bots are lesson 6's, half hide a fleet, and three are broken."""
    files = {}
    for pupil in range(28):
        name = f"{FIRST_NAMES[pupil % 10]} {SURNAMES[pupil // 10]}"
        lesson = 6 if pupil % 7 else 5
        source = solution(lesson).replace("*= 20", f"*= {10 + pupil}")
        if pupil % 2:
            rows = [(pupil + 2 * ship) % 10 * 10 + pupil % 6 for ship in range(5)]
            ships = [list(range(row, row + n)) for row, n in zip(rows, (5, 4, 3, 3, 2))]
            source += f"\n\ndef hide_fleet(view):\n    return {ships}\n"
        source = BROKEN_BOTS[name][0] if name in BROKEN_BOTS else source
        files.update([download(name, f"k{pupil:05}", {lesson: source})])
    return zipped(files)
