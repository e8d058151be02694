"""The jobs that judge a program, under a page that only listens."""

import sys
from types import SimpleNamespace

import pytest

from battleship_sim.classroom.lessons import FOLDER
from battleship_sim.web.inside.serve import obey

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the page's Python has SIGALRM")


def do(kind, source="", **more):
    news = []
    order = {"kind": kind, "program": {"name": "mine.py", "source": source}, **more}
    return obey(SimpleNamespace(post=news.append), order), news


def test_a_check_gives_each_fault_and_lack_with_its_line():
    solution = (FOLDER / "1" / "solution.py").read_text("utf-8")
    verdict, news = do("check", "import copy\n1 / 0\n" + solution, lesson=1)
    assert {fault["line"] for fault in verdict["faults"]} == {2}
    assert [lack["line"] for lack in verdict["lacks"]] == [1]
    assert news[0]["kind"] == "progress"


def test_a_bot_that_fails_has_its_line_marked_and_its_words_shown():
    found, news = do("measure", "def choose_shot(view):\n    print('here')\n    return view.oops")
    printed = "".join(each.get("console", "") for each in news)
    assert (found["score"], found["line"], printed) == (None, 3, "here\n")


def test_a_check_says_in_good_time_what_its_verdict_is_if_it_is_killed():
    _, news = do("check", (FOLDER / "3" / "solution.py").read_text("utf-8"), lesson=3)
    stuck = news[-1]["endings"]["stuck"]
    assert (stuck["done"], stuck["stuck"]) == (3, 4)
    assert "one huge calculation" in stuck["feedback"]
