import csv
from pathlib import Path

import pytest

from battleship_sim.classroom.handins.spreadsheet import as_csv, printable

BOT = "def choose_shot(view):\n    return view.untried[0]\n"


@pytest.mark.parametrize("delimiter", [",", ";"])
def test_no_cell_is_a_formula_wherever_a_spreadsheet_splits(delimiter):
    names = ["=1+1", "Ada;=1+1", 'Ben;" =1', "Cy; @x;-1", "\t+1", "Di,=1", "\uff1d1", "007", "3-4"]
    Path("out.csv").write_bytes(as_csv([{"pupil": name, "notes": "x " + name} for name in names]))
    with open("out.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, delimiter=delimiter))[1:]
    assert len(rows) == len(names)
    assert not [cell for row in rows for cell in row if cell.strip(' "')[:1] in set("=+-@\uff1d")]
    assert [row[0][:4] for row in rows[-2:]] == ["'007", "'3-4"]


def test_names_keep_their_joiners_and_spaces_but_cannot_move_the_cursor():
    names = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627 \u5c71\u7530\u3000\u592a\u90ce"
    assert printable(names) == names
    assert printable("a\x1b[2J\nb\udcff\u202e") == "a?[2J?b?"


@pytest.mark.parametrize("command", [["arena"], ["lesson", 5]])
@pytest.mark.parametrize("output", ["ada.py", "new.PY", "ben.txt", "class/../ben.txt", "plain"])
def test_an_output_never_replaces_a_program(battleship, command, output):
    Path("class").mkdir()
    files = {"ada.py": BOT, "ben.txt": BOT, "plain": "choose_shot = min"}
    for name, text in files.items():
        Path(name).write_text(text)
    status, _, error = battleship(*command, "ada.py", "plain", "--csv", output)
    assert status == 2
    assert "could replace somebody's work" in error
    assert {name: Path(name).read_text() for name in files} == files
