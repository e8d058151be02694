import os
import subprocess
import sys
from pathlib import Path

import pytest

from battleship_sim.classroom.lessons import FOLDER, Lesson

SOLUTION = (FOLDER / "1" / "solution.py").read_text("utf-8")
NO_DISPLAY = {"SDL_VIDEODRIVER": "none"}


def test_an_editors_run_button_starts_the_simulator():
    Path("mine.py").write_text(SOLUTION + "unit.receive()\n")
    Path("argparse.py").write_text("raise SystemExit('a file of the pupil hid a module')")
    done = subprocess.run(
        [sys.executable, "mine.py"],
        input="",
        capture_output=True,
        text=True,
        env=os.environ | NO_DISPLAY,
    )
    assert done.stdout == "Starting the simulator: battleship --units 2 --code mine.py\n"
    assert done.stderr.startswith("battleship: there is no display")


def test_an_import_from_a_prompt_says_how_to_run_a_program():
    done = subprocess.run([sys.executable, "-c", "import battleship.handheld"], capture_output=True)
    assert b"battleship --code FILE" in done.stderr.splitlines()[-1]


@pytest.mark.parametrize(("number", "command"), [(5, "battleship arena"), (7, "battleship --code")])
@pytest.mark.sampled
def test_a_starter_that_makes_no_handheld_still_leads_to_the_simulator(number, command):
    starter = Path(f"lesson{number}.py")
    starter.write_text(Lesson(str(number)).for_a_desk[starter.name])
    done = subprocess.run(
        [sys.executable, starter], input=b"", capture_output=True, env=os.environ | NO_DISPLAY
    )
    assert command in done.stdout.decode()
