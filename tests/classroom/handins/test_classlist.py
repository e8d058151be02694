import csv
from pathlib import Path

import pytest

from battleship_sim.classroom.handins.classlist import STRANGER, call_the_roll, read_class_list
from battleship_sim.classroom.lessons import FOLDER
from battleship_sim.errors import UserError


@pytest.mark.parametrize(
    "text",
    [
        "Ada King\nBen Roy",
        "\r\n Ada  King \r\n\r\nBen\u00a0Roy\r\n",
        "1. Ada King\n2) Ben Roy",
        "Ada King, Ben Roy",
        "Ada King <ada@school.example>; Ben Roy <ben@school.example>",
        "Ada\tKing\t8B\t1001\nBen\tRoy\t8B\t1002\n\t\t\t",
        "Name\nAda King\nBen Roy",
        'Year 8 Computing,,\nFirst name,Surname,Username\nAda,King,ak1\n"Ben",Roy,br2',
        "Student ID;Student name;Tutor\n7;Ada King;Mr Fox\n8;Ben Roy;Ms Wu",
    ],
)
def test_a_list_is_read_however_it_was_pasted(text):
    assert read_class_list(text) == ["Ada King", "Ben Roy"]


@pytest.mark.parametrize("text", ["", "Name\n", "1\n2", "Ada\n" * 2001, '"' + "x" * 200_000])
def test_what_is_no_list_is_refused(text):
    with pytest.raises(UserError, match="the class list should"):
        read_class_list(text)


@pytest.mark.parametrize(
    ("listed", "present", "absent"),
    [
        ("King, Ada\nO'Neil, Zo\u00eb\nRoy, Ben", "ada_king|Zoe O\u2019Neil", ["Roy Ben"]),
        ("Ada King\nBen Roy\nCy Diaz", "Ada|benroy|Cy D", []),
        ("Ada King\nAda Roy", "Ada K", ["Ada Roy"]),
        ("Sam Lee\nSam Lee", "Sam Lee", ["Sam Lee"]),
        ("Sam Lee\nSam Roy", "Sam|Sam", []),
        ("Sam Lee\nSam Roy", "Sam|Sam Roy", []),
        ("Sam Lee\nSam Roy", "Sam Fox", ["Sam Lee", "Sam Roy"]),
    ],
)
def test_only_those_with_no_work_are_absent(listed, present, absent):
    roll = call_the_roll(read_class_list(listed), present.split("|"))
    assert [name for name, _ in roll.absent] == absent


def test_a_name_that_could_be_either_of_two_clears_neither():
    roll = call_the_roll(["Sam Lee", "Sam Roy"], ["Sam", "Dragon"])
    assert roll.absent == [(name, ["unless this is Sam"]) for name in ("Sam Lee", "Sam Roy")]
    assert roll.notes == [[], [STRANGER]]


def test_the_command_gives_a_row_to_everybody_on_the_list(battleship):
    Path("class").mkdir()
    Path("class/Ada.py").write_bytes((FOLDER / "1" / "solution.py").read_bytes())
    Path("class/Our class.txt").write_text("Ada King\r\nZo\u00eb Roy\r\n", "utf-16")
    flags = "lesson", 1, "class", "--class-list", "class/Our class.txt", "--csv"
    assert "1 of 2 passed." in battleship(*flags, "marks.csv")[1]
    with open("marks.csv", encoding="utf-8-sig") as file:
        rows = [(row["pupil"], row["done"], row["feedback"]) for row in csv.DictReader(file)]
    assert rows[1:] == [("Zo\u00eb Roy", "0", "handed in nothing")]
    assert "will not write" in battleship(*flags, "class/Our class.txt")[2]
