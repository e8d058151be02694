import re
from pathlib import Path

import pytest

from battleship_sim.classroom.lessons import bots
from battleship_sim.classroom.lessons.checking import check
from battleship_sim.classroom.lessons.checks import lesson6
from support.classes import released

LINES = """
def choose_shot(view):
    print("thinking")
    near = [(s, 2 * h - s) for h in view.hits for s in view.neighbours(h) if s in view.untried]
    in_line = [square for square, behind in near if behind in view.hits]
    odd = [square for square in view.untried if (square // 10 + square) % 2]
    return (in_line or [square for square, _ in near] or odd or view.untried)[0]
"""
MEMORY = """
import random
to_do, last = [], None
def choose_shot(view):
    global last
    if last is not None and view.state(last) == "hit":
        to_do.extend(view.neighbours(last))
    to_do[:] = [square for square in to_do if square in view.untried and view.hits]
    board = [s for s in view.untried if s // 10 % 2 == s % 2]
    last = to_do.pop() if to_do else random.choice(board or view.untried)
    return last
"""
RIGHT = {
    "the light squares": (5, {"% 2 == 0": "% 2 == 1"}),
    "lines of hits, and no chance": (5, LINES),
    "a memory of its own": (5, MEMORY),
    "adding, not multiplying": (6, {"points *= 20": "points += 50"}),
    "other names": (6, {"weight": "worth", "points *= 20": "points *= 200"}),
}
NO_BOARD = "2: With no hit to follow, your bot fired at dark squares"
WRONG = {
    "no hunting": (5, {"in view.hits": "in []"}, "1: After a hit on "),
    "every square in order, so that the next is beside a hit by luck": (
        5,
        "def choose_shot(view):\n    return view.untried[0]\n",
        "1: After a hit on A1 (square 0), your bot fired at A3 (square 2), which is not next to it."
        " It had not tried B1.",
    ),
    "only ever to the right of a hit": (
        5,
        {"view.neighbours(hit)": "[hit + 1]"},
        "1: After a hit on ",
    ),
    "a square twice": (
        5,
        {"if square in view.untried": "if True"},
        "1: line 6: choose_shot returned",
    ),
    "no dark squares left": (5, {"dark or view.untried": "dark[:0]"}, "1: line 16: IndexError"),
    "hunting in order": (5, {"random.choice(dark or view.untried)": "view.untried[0]"}, NO_BOARD),
    "no chessboard, though it is under 65": (5, {"dark or ": ""}, NO_BOARD),
    "stripes": (5, {"(square // 10 + square % 10)": "square"}, NO_BOARD),
    "a chessboard, and only a first hit followed up": (
        5,
        {"in view.hits:": "in view.hits[:1] * (len(view.afloat) == 5):"},
        "2: Over ",
    ),
    "misses ignored": (
        6,
        {'!= "untried"': '== "sunk"', "*= 20": "*= 1"},
        "1: line 14: For a ship on",
    ),
    "hits ignored": (6, {"*= 20": "*= 1"}, "2: Over "),
}


@pytest.fixture(autouse=True)
def _few_games(monkeypatch):
    monkeypatch.setattr(bots, "GAMES", 5)


@pytest.mark.parametrize("case", RIGHT)
def test_right_work_passes(first_fault, capsys, case):
    assert first_fault(*RIGHT[case]) is None
    assert not capsys.readouterr().out


@pytest.mark.parametrize("case", WRONG)
@pytest.mark.sampled
def test_wrong_work_is_told_what_it_did(first_fault, case):
    number, edits, start = WRONG[case]
    assert first_fault(number, edits).startswith(start)


def test_a_hopeless_bot_is_not_kept_waiting(monkeypatch):
    monkeypatch.setattr(bots, "GAMES", 200)
    Path("mine.py").write_text(released(6, {"*= 20": "*= 1"}))
    assert re.match(r"Over \d\d games", check("6", Path("mine.py")).verdicts[1].message)


def test_stripes_are_named(first_fault):
    assert "stripes" in first_fault(*WRONG["stripes"][:2])


def test_a_good_score_does_not_stand_in_for_ruling_places_out(first_fault, monkeypatch):
    monkeypatch.setattr(lesson6, "GOAL", 70)
    assert "where no ship had room" in first_fault(6, released(5))


def test_a_bot_that_fails_leaves_the_game_to_be_watched():
    Path("mine.py").write_text(
        released(5, {"if square in view.untried": "print(1)\n            if 1"})
    )
    *fired, failed = check("5", Path("mine.py")).film.thoughts
    assert failed.square in [thought.square for thought in fired]
    assert failed.printed == "1\n"


def test_a_fleet_that_breaks_the_rules_gets_a_warning_and_costs_no_task():
    Path("mine.py").write_text(released(5) + "def hide_fleet(view):\n    return [[0, 1], [1, 2]]")
    result = check("5", Path("mine.py"))
    assert result.passed
    assert result.lines()[-1].endswith("two ships are on square 1")
