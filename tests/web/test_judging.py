"""The jobs that judge a program, under a page that only listens."""

import sys
from functools import partial
from types import SimpleNamespace

import pytest

from battleship_sim.classroom.lessons import FOLDER
from battleship_sim.web.inside.page import Page
from battleship_sim.web.inside.serve import obey

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the page's Python has SIGALRM")


def do(kind, source="", **more):
    news = []
    order = {"kind": kind, "program": {"name": "mine.py", "source": source}, **more}
    page = SimpleNamespace(post=news.append)
    page.still_going = partial(Page.still_going, page)
    return obey(page, order), news


def test_a_check_gives_each_fault_and_lack_with_its_line():
    solution = (FOLDER / "1" / "solution.py").read_text("utf-8")
    verdict, news = do("check", "import copy\n1 / 0\n" + solution, lesson="1")
    assert {fault["line"] for fault in verdict["faults"]} == {2}
    assert [lack["line"] for lack in verdict["lacks"]] == [1]
    assert news[0]["kind"] == "progress"


def test_a_bot_that_fails_has_its_line_marked_and_its_words_shown():
    found, news = do("measure", "def choose_shot(view):\n    print('here')\n    return view.oops")
    printed = "".join(each.get("console", "") for each in news)
    assert (found["score"], found["line"], printed) == (None, 3, "here\n")


def test_a_check_says_in_good_time_what_its_verdict_is_if_it_is_killed():
    _, news = do("check", (FOLDER / "3" / "solution.py").read_text("utf-8"), lesson="3")
    stuck = news[-1]["endings"]["stuck"]
    assert (stuck["done"], stuck["stuck"]) == (3, 4)
    assert "one huge calculation" in stuck["feedback"]


def test_watching_gives_each_shot_with_what_was_printed_and_drawn_for_it():
    source = (
        "print('start')\n"
        "def choose_shot(view):\n"
        "    print(len(view.untried))\n"
        "    view.draw({5: 2.5, 6: 'x'} if view.last else [1, 2])\n"
        "    return view.untried[0] % 3\n"
    )
    found, _ = do("watch", source, game=2)
    first, second, _, failed = found["film"]["moments"]
    assert first["printed"].startswith("start\n100\n(view.draw needs a list of 100")
    assert (second["square"], second["printed"], second["heat"][4:7]) == (
        1,
        "99\n",
        [None, 2.5, None],
    )
    assert (failed["square"], failed["result"], found["error"]["line"]) == (0, None, 2)


def test_measuring_shows_the_very_game_in_which_a_bot_failed():
    source = "def choose_shot(view):\n    assert view.hits != [0]\n    return view.untried[0]"
    film = do("measure", source)[0]["film"]
    assert [moment["result"] for moment in film["moments"]] == ["hit", None]
    assert 0 in [ship[0] for ship in film["ships"]]
