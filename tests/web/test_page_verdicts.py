"""One verdict: the page and the command mark the same answers, written as pupils write them."""

import csv
import io
import os
import re
from pathlib import Path

from battleship_sim.classroom.lessons import all_lessons
from support.classes import released, solution, zipped
from support.webpage import Tab

NAMING = '"ABCDEFGHIJ"[row] + str(column + 1)'
HUNTING = "def choose_shot(view):\n"
ANSWERS = {  # each with its lesson, the tasks that it does, and words that both must say
    "Quotes": (2, solution(2, {NAMING: 'f"{"ABCDEFGHIJ"[row]}{column + 1}"'}), 0, "kind of quotes"),
    "Other Quotes": (2, solution(2, {NAMING: "f\"{'ABCDEFGHIJ'[row]}{column + 1}\""}), 4, ""),
    "Backslash": (1, solution(1) + "print(f\"{'\\n'.join('ab')}\")", 0, "no \\ or line break"),
    "Two Errors": (1, "try: pass\nexcept OSError, KeyError: pass\n" + solution(1), 0, "line 2"),
    "Annotated": (1, "def paint(colour: Colour): pass\n" + solution(1), 3, ""),
    "Curly": (1, solution(1) + "print(\u201cdone\u201d)", 0, "word processor"),
    "Tabs": (1, solution(1) + "if True:\n\tx = 1\n        y = 2", 0, "use only spaces"),
    "Enter": (1, solution(1) + "input('Press Enter')", 3, "has no keyboard"),
    "Leaves": (1, solution(1) + "import sys\nsys.exit('Game over')", 3, ""),
    "Shuffles": (
        1,
        "import random\nrandom.shuffle([])\n" + solution(1),
        3,
        "has no random.shuffle",
    ),
    "Recurses": (3, "def again():\n    again()\nagain()\n" + solution(3), 0, "RecursionError"),
    "Logs": (4, "open('log.txt', 'w')\n" + solution(4), 0, "Read-only"),
    "Sleeps": (
        5,
        solution(5, {HUNTING: HUNTING + "    import time; time.sleep(0.03)\n"}),
        0,
        "too slow",
    ),
    "Green": (1, solution(1, {"6, RED": "6, GREEN"}), 0, "Add GREEN to the line at the top"),
    "Moves": ("2b", solution("2b", {"(row - 1)": "(row + 1)"}), 3, "up from D5 is C5"),
    "Sets": (5, released(5, {"dark or": "list(set(dark)) or"}), 2, "a set has another order"),
}
if "BATTLESHIP_EVERY_LESSON" in os.environ:
    for letter, (number, lesson) in zip("ABCDEFGHIJ", all_lessons().items(), strict=True):
        ANSWERS[f"Starter {letter}"] = number, lesson.starter.read_text(), 0, ""
        ANSWERS[f"Solved {letter}"] = number, solution(number), len(lesson.tasks), ""


def by_pupil(data):
    return {row["pupil"]: row for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))}


def test_the_page_and_the_command_give_one_verdict(context, built, battleship):
    files = {f"{name} - lesson{answer[0]}.py": answer[1] for name, answer in ANSWERS.items()}
    Path("class.zip").write_bytes(zipped(files))
    tab = Tab(context, built.as_uri() + "#teacher").opened()
    tab.page.set_input_files("#pick-files", "class.zip")
    command = {}
    for number in {str(answer[0]) for answer in ANSWERS.values()}:
        work = {name: source for name, source in files.items() if f"lesson{number}." in name}
        Path("lesson.zip").write_bytes(zipped(work))
        battleship("lesson", number, "lesson.zip", "--csv", "marks.csv")
        command |= by_pupil(Path("marks.csv").read_bytes())
    tab.wait_for("#tally", f"{len(files)} of")
    page = by_pupil(tab.download("#csv")[1].read_bytes())

    for name, (number, _, done, words) in ANSWERS.items():
        tasks = len(all_lessons()[str(number)].tasks)
        ours = page[name][f"lesson_{number}_of_{tasks}"], page[name][f"feedback_{number}"]
        theirs = command[name]["done"], command[name]["feedback"]
        assert (name, ours[0], theirs[0]) == (name, str(done), str(done))
        assert words in ours[1] + page[name]["notes"]
        assert words in theirs[1] + command[name]["notes"]
        if "Error" in theirs[1] or name == "Sets":  # each Python has its own words, and its order
            assert re.findall(r"line \d+", ours[1]) == re.findall(r"line \d+", theirs[1])
        else:
            assert ours[1] == theirs[1]
