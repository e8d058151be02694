import csv
import zipfile
from pathlib import Path

import pytest

from battleship.rules import place
from battleship_sim.classroom.arena import contest
from battleship_sim.classroom.gunnery import Job, draw_fleets, measure
from battleship_sim.cli import make_parser

GOOD = (
    "import random\ndef choose_shot(view):\n    return random.choice(view.untried)  # caf\u00e9\n"
)
BAD = {
    "loops.py": ("def choose_shot(view):\n    while True: pass\n", "line 2: out of time"),
    "crashes.py": ("def choose_shot(view):\n    return view.nope\n", "line 2: AttributeError"),
    "asks.py": ("name = input('Name? ')\n", "line 1: EOFError: input() has no keyboard"),
    "exits.py": ("import sys\nsys.exit()\n", "line 2: it tried to exit"),
    "dies.py": ("import os\nos._exit(3)\n", "ended its own process"),
    "repeats.py": ("def choose_shot(view):\n    return 0\n", "line 1: choose_shot returned 0"),
    "hungry.py": ("x = []\nwhile True: x.append(b'x' * 10**8)\n", "MB of memory"),
    "empty.py": ("", "no function called choose_shot"),
}


def rows(name="out.csv"):
    with open(name, encoding="utf-8-sig", newline="") as file:
        return {row["bot"]: row for row in csv.DictReader(file)}


def test_levels_get_a_table_a_csv_and_a_plot_and_a_seed_repeats_them(battleship):
    flags = ["--games", 30, "--rules", "salvo", "no-touch", "--csv", "out.csv", "--plot", "out.png"]
    status, out, _ = battleship("arena", "easy", "hard", *flags)
    assert status == 0
    assert out.index("hard") < out.index("easy")
    first = Path("out.csv").read_bytes()
    assert first.startswith(b"bot,games,mean,median,p95,max,error\r\nhard,30,")
    assert Path("out.png").read_bytes().startswith(b"\x89PNG")
    battleship("arena", "hard", "easy", *flags)
    assert Path("out.csv").read_bytes() == first


@pytest.mark.exhaustive
def test_no_bad_bot_spoils_the_others(battleship, tmp_path):
    for name, (source, _) in BAD.items():
        Path(name).write_text(source)
    good = {
        "random.py": "utf-8",
        "Zo\u00eb B.py": "utf-8-sig",
        "=1+1.py": "cp1252",
        "struct.py": "utf-16",
    }
    for name, encoding in good.items():
        Path(name).write_text("print('noise')\n" + GOOD, encoding=encoding)
    status, out, _ = battleship("arena", ".", "beginner", "--games", 20, "--csv", "out.csv")
    results = rows()
    assert status == 0
    assert "noise" not in out
    for name, (_, report) in BAD.items():
        error = results.pop(name)["error"]
        assert error.startswith(name)
        assert report in error
    assert "'=1+1.py" in results
    assert len(results) == 5
    assert len({(row["games"], row["mean"], row["error"]) for row in results.values()}) == 1


def test_a_fleets_file_gives_one_game_a_line(battleship):
    Path("first.py").write_text("def choose_shot(view):\n    return view.untried[0]\n")
    Path("f.txt").write_text("A1-A5 A6-A9 B1-B3 B4-B6 B7-B8\n\nA1-A5 A6-A9 B1-B3 B4-B6 J9-J10\n")
    battleship("arena", "first.py", "--fleets", "f.txt", "--csv", "out.csv")
    assert list(rows()["first.py"].values()) == ["first.py", "2", "59.00", "59", "100", "100", ""]


@pytest.mark.parametrize(
    "text",
    [
        "Carrier,Battleship,Cruiser,Submarine,Destroyer\nA1-A5,C1-C4,E1-E3,G1-G3,I1-I2",
        'Class 8B\r\n,,\r\nS1;S2\r\n"A1-A5";"C1-C4";"E1-E3";"G1-G3";"I1-I2"\r\n;;;;\r\n',
    ],
)
def test_a_spreadsheets_headings_are_no_fleet(text):
    Path("f.csv").write_text(text, newline="")
    flags = make_parser().parse_args(["arena", "hard", "--fleets", "f.csv"])
    assert contest._fleets(flags, 0) == [bytes(place(row * 20) for row in range(5))]


def test_only_the_fleets_that_will_be_played_are_read():
    Path("f.txt").write_text("A1-A5 C1-C4 E1-E3 G1-G3 I1-I2\n" * 2 + "A1-A9")
    flags = make_parser().parse_args(["arena", "hard", "--fleets", "f.txt", "--games", "2"])
    assert len(contest._fleets(flags, 0)) == 2


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--rules", "salvo salvo-single"], "exclude each other"),
        (["--fleets", "f.txt", "--rules", "no-touch"], "f.txt line 1: the Battleship touches"),
        (["--fleets", "backwards.txt"], "backwards.txt line 1: a fleet is written"),
        (["--fleets", "nothing.txt"], "cannot read"),
        (["--games", "0"], "not a number from 1"),
        (["--plot", "out.docx"], ".png"),
        (["impossible"], "not a file, a folder or a level"),
    ],
)
def test_bad_input_is_named(battleship, flags, cause):
    Path("f.txt").write_text("A1-A5 A6-A9 B1-B3 B4-B6 B7-B8\n")
    Path("backwards.txt").write_text("1A-5A 6A-9A 1B-3B 4B-6B 7B-8B\n" + Path("f.txt").read_text())
    status, _, error = battleship("arena", "hard", *flags)
    assert status == 2
    assert cause in error


@pytest.mark.filterwarnings("error")
@pytest.mark.exhaustive
def test_a_class_gets_places_ties_flags_and_a_plot_in_any_script(battleship):
    first = "def choose_shot(view):\n    return view.untried[0]\n"
    pupils = {"\u674e\u660e": first, "\u0938\u0940\u0924\u093e $x^$": first, "hard": first + "#"}
    with zipfile.ZipFile("class.zip", "w") as archive:
        for name, source in pupils.items():
            archive.writestr(f"{name}/Task/Version 2/lesson6.py", source)
        archive.writestr("Di/Task/Version 1/lesson6.py", "1 / 0")
        archive.writestr("Ed/Task/", "")
    flags = ["--games", 4, "--csv", "out.csv", "--plot", "out.svg"]
    status, out, _ = battleship("arena", "class.zip", "hard", *flags)
    results = rows()
    assert (status, out.count("2=")) == (0, 3)
    assert [row["place"] for row in results.values()] == ["1", "2", "2", "2", "", ""]
    assert list(results)[:2] == ["hard", "hard (2)"]
    assert results["\u674e\u660e"]["same_as"] == list(pupils)[1]
    assert results["hard (2)"]["same_as"] == ""
    assert "Di: lesson6.py line 1: ZeroDivisionError" in out
    assert results["Ed"]["error"] == "no program: the folder is empty"


def test_with_weapons_the_arena_says_that_it_counts_turns(battleship):
    flags = ["--games", 3, "--rules", "weapons", "--csv", "out.csv", "--plot", "out.svg"]
    assert "count turns" in battleship("arena", "medium", *flags)[1]
    assert rows()["medium"]["unit"] == "turns"
    assert "Turns to sink the fleet" in Path("out.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("rules", "fleet", "shots"),
    [
        ("small-sea", "A1-A4 A5-A7 B1-B3 C1-C2", 18),
        ("ten-ships", "A1-A4 A6-A8 C1-C3 C5-C6 C8-C9 E1-E2 E4 E6 E8 E10", 50),
    ],
)
def test_other_seas_and_fleets_can_be_played(battleship, rules, fleet, shots):
    Path("first.py").write_text("def choose_shot(view):\n    return view.untried[0]\n")
    Path("f.txt").write_text(fleet)
    battleship("arena", "first.py", "--rules", rules, "--fleets", "f.txt", "--csv", "out.csv")
    assert rows()["first.py"]["max"] == str(shots)


def test_the_admiral_meets_the_fleets_in_one_run_so_that_it_can_learn(monkeypatch):
    monkeypatch.setattr(contest, "LEVEL_BATCH", 2)
    fleets = list(draw_fleets(1)) * 6
    [score] = contest.compete({"admiral": "admiral"}, fleets, 0, 1)
    assert score.shots == measure(Job("admiral", fleets)).shots
    assert score.shots[-1] < score.shots[0]


def test_python_that_a_board_lacks_plays_with_a_warning(battleship):
    Path("mine.py").write_text(
        GOOD.replace("choice(view.untried)", "sample(view.untried, 1)[0]"), "utf-8"
    )
    out = battleship("arena", "mine.py", "--games", 1)[1]
    assert "failed" not in out
    assert "mine.py: line 3: a board has no random.sample" in out
