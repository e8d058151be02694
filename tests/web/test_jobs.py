"""A worker's jobs, under a page that only listens."""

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
    assert (found["score"], found["line"], news[-1]["console"]) == (None, 3, "here\n")


def test_a_file_is_opened_as_the_command_reads_it():
    assert do("read", bytes="# caf\u00e9".encode("cp1252").hex())[0] == "# caf\u00e9"
    assert do("read", bytes=b"\x89PNG\r\n\x1a\n\0\0\0\r\0\0\0".hex())[0] is None
