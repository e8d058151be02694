"""The jobs that read what a pupil opens, and what a teacher adds."""

from pathlib import Path

import pytest

from battleship_sim.web.inside import files, serve, teaching
from support.classes import download, solution, zipped

FIXTURE = Path(__file__).parents[1] / "fixtures" / "page-2"


@pytest.fixture
def do(monkeypatch):
    folder = Path("given").absolute()
    folder.mkdir()
    for module in (files, serve, teaching):
        monkeypatch.setattr(module, "GIVEN", folder)

    def job(kind, given, **order):
        for name, data in given.items():
            (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return serve.obey(None, {"kind": kind, "name": next(iter(given), ""), **order})

    return job


def test_a_file_is_opened_as_the_command_reads_it(do):
    assert do("read", {"a.py": "# caf\u00e9".encode("cp1252")})["source"] == "# caf\u00e9"
    picture = do("read", {"b.py": b"\x89PNG\r\n\x1a\n\0\0\0\r\0\0\0"})
    assert picture["refused"].startswith("b.py is not a Python program")


def test_the_zip_that_this_release_gives_opens(do):
    opened = do("read", {"x.zip": (FIXTURE / "all-lessons.zip").read_bytes()})
    assert (opened["owner"]["name"], opened["passed"]) == ("Sam Lee", ["1"])
    assert "unit.light(3, 6, RED)" in opened["programs"]["lesson1.py"]


def test_a_pupils_zip_opens_after_it_has_been_unpacked_and_packed_again(do):
    inside = {"lesson2.py": "# Name: Jo (id abcd)", "battleship.json": "{", "notes.docx": ""}
    opened = do("read", {"x.zip": zipped({f"Jo/{name}": text for name, text in inside.items()})})
    programs = {"lesson2.py": inside["lesson2.py"]}
    assert opened == {"owner": {"name": "Jo", "id": "abcd"}, "programs": programs, "passed": []}


@pytest.mark.parametrize("names", [["code.py"], ["Ada/lesson1.py", "Ben/lesson1.py"]])
def test_a_zip_that_is_not_one_pupils_lessons_is_refused(do, names):
    opened = do("read", {"x.zip": zipped(dict.fromkeys(names, ""))})
    assert "is not one pupil's lessons" in opened["refused"]


def test_each_file_goes_under_the_lesson_that_it_is_for(do):
    given = dict([download("Ada", "aaaa", {1: solution(1), 3: solution(3)})])
    given |= {"Ben.py": solution(3), "Cy.py": "import board", "Di - lesson2.py": b"{\\rtf1"}
    rows = {row["label"]: row for row in do("sort", given, lesson="")}
    lessons = {name: list(row["cells"]) for name, row in rows.items()}
    assert lessons == {"Ada": ["1", "3"], "Ben": ["3"], "Cy": [], "Di": ["2"]}
    assert rows["Ben"]["cells"]["3"]["notes"] == ["identical to the file of Ada"]
    assert rows["Cy"]["notes"] == ["not marked, as it names no lesson: Cy.py"]
    assert "word processor" in rows["Di"]["cells"]["2"]["verdict"]["feedback"]
    assert [list(row["cells"]) for row in do("sort", {}, lesson="3")] == [["3"]] * 4


def test_lesson_2b_is_not_lesson_2(do):
    given = dict([download("Ada", "aaaa", {2: solution(2), "2b": solution("2b")})])
    given |= {"Ben - Lesson 2B.py": "import board", "lesson2bea.py": "# Name: Bea\nimport time"}
    given["Cy.py"] = solution("2b")
    lessons = {row["label"]: list(row["cells"]) for row in do("sort", given, lesson="")}
    assert lessons == {"Ada": ["2", "2b"], "Ben": ["2b"], "bea": ["2"], "Cy": ["2b"]}


def test_passes_go_into_the_zip_and_come_out_again(do):
    packed = do("pack", {}, programs={"lesson2b.py": ""}, passed=["2b", "1"])["bytes"]
    assert do("read", {"x.zip": bytes.fromhex(packed)})["passed"] == ["1", "2b"]


def test_a_bot_that_names_no_lesson_is_kept_for_the_tournament(do):
    given = dict([download("Ada", "aaaa", {5: solution(5), 9: solution(9)})])
    given["Ben.py"] = "def choose_shot(view): ..."
    bots = {row["label"]: row.get("bot", {}).get("name") for row in do("sort", given, lesson="")}
    assert bots == {"Ada": None, "Ben": "Ben.py"}
