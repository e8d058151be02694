import csv
import os
import zipfile
from pathlib import Path

from battleship_sim.classroom.lessons import FOLDER

SOLUTION = (FOLDER / "1" / "solution.py").read_text("utf-8")


def test_a_pupil_gets_the_starter_once_and_is_told_what_is_left(battleship):
    assert battleship("lesson", 1)[0] == 0
    Path("lesson1.py").write_text(
        "import random\nrandom.shuffle([])\n" + SOLUTION.replace("3, 6, RED", "6, 3, RED"),
        encoding="utf-16",
    )
    status, _, error = battleship("lesson", 1)
    assert (status, "there already" in error) == (2, True)
    status, out, error = battleship("lesson", 1, "lesson1.py")
    assert (status, error) == (1, "")
    assert out.startswith("Not yet: 2 of 3 tasks done.\nTask 1, not yet: D7 should be red")
    assert "you lit G4" in out
    assert "Warning, line 2: a board has no random.shuffle" in out


def test_the_worksheet_can_be_had_alone(battleship):
    assert battleship("lesson", 2, "--worksheet")[0] == 0
    assert os.listdir() == ["lesson2-worksheet.pdf"]


def test_a_class_is_marked_from_its_zip_whatever_one_pupil_does(battleship):
    with zipfile.ZipFile("class.zip", "w") as archive:
        helped = SOLUTION.replace("unit.light(3, 6,", "from places import D7\nunit.light(*D7,")
        archive.writestr("Ada/Lights/Version 2/lesson1.py", helped)
        archive.writestr("Ada/Lights/Version 2/places.py", "D7 = 3, 6")
        archive.writestr("Ben/Lights/Version 1/lesson1.py", "import os\nos._exit(0)")
        archive.writestr("Cy/Lights/Version 1/photo.jpg", "")
    status, out, _ = battleship("lesson", 1, "class.zip", "--csv", "marks.csv")
    assert (status, "1 of 3 passed." in out) == (0, True)
    with open("marks.csv", newline="") as file:
        header, *rows = csv.reader(file)
    assert (
        ",".join(header)
        == "pupil,passed,done,tasks,feedback,file,same_as,notes,task_1,task_2,task_3"
    )
    assert [row[:5] for row in rows] == [
        ["Ada", "yes", "3", "3", "A loop draws the ship from C2 to G2."],
        ["Ben", "no", "0", "3", "Task 1: it ended its own process, or crashed Python"],
        ["Cy", "no", "0", "3", "no program: only photo.jpg"],
    ]
    assert rows[0][5] == "Ada/Lights/Version 2/lesson1.py"
