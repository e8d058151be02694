import pytest

from battleship_sim.classroom.lessons import Lesson, bots
from battleship_sim.classroom.lessons.checking import check

LINES = """
def choose_shot(view):
    print("thinking")
    near = [(s, 2 * h - s) for h in view.hits for s in view.neighbours(h) if s in view.untried]
    in_line = [square for square, behind in near if behind in view.hits]
    odd = [square for square in view.untried if (square // 10 + square) % 2]
    return (in_line or [square for square, _ in near] or odd or view.untried)[0]
"""
RIGHT = {
    "the light squares": (5, {"% 2 == 0": "% 2 == 1"}),
    "lines of hits, and no chance": (5, LINES),
    "adding, not multiplying": (6, {"points *= 20": "points += 50"}),
    "other names": (6, {"weight": "worth", "points *= 20": "points *= 200"}),
}
WRONG = {
    "no hunting": (5, {"in view.hits": "in []"}, "1: After a hit on B5 (square 14), your bot"),
    "a square twice": (
        5,
        {"if square in view.untried": "if True"},
        "1: line 6: choose_shot returned",
    ),
    "no dark squares left": (5, {"dark or view.untried": "dark[:0]"}, "1: line 16: IndexError"),
    "hunting in order": (5, {"random.choice(dark or view.untried)": "view.untried[0]"}, "2: Over "),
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
    assert check(5, Lesson(5).starter).verdicts[1].message.startswith("Over 10 games")
