"""Exports as Teams, Moodle and Google Classroom make them, and as teachers leave them."""

import io
import os
import zipfile
from pathlib import Path

import pytest

from battleship_sim.classroom.handins import exports
from battleship_sim.classroom.handins.collecting import collect
from battleship_sim.classroom.handins.pile import NAMESAKE
from battleship_sim.classroom.lessons import Lesson
from battleship_sim.errors import UserError


def bot(mark):
    return f"def choose_shot(view):\n    return view.untried[0]  # {mark}\n"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(zipfile.ZipInfo(name, (2026, 3, 1, 9, 0, 0)), contents, 8)
    return data.getvalue()


def signed(name, mark):
    return f"# Name: {name}\n" + bot(mark)


def download(name, *lessons):
    """Make what the page does of all a pupil's lessons."""
    files = {f"lesson{n}.py": signed(name, f"{name} {n}") for n in lessons}
    return zipped(files | {"mine.py": signed(name, "mine"), "battleship.json": "{}"})


def teams(submitted, drafts, version):
    return (
        {
            f"Klasse/{submitted}/Ada King/Flotte/{version.format(1)}/lesson6.py": bot("old"),
            f"Klasse/{submitted}/Ada King/Flotte/{version.format(2)}/lesson6.py": bot("ada"),
            f"Klasse/{submitted}/Ben Roy/Flotte/{version.format(1)}/lesson6.py": bot("ben"),
            f"Klasse/{drafts}/Ada King/Flotte/lesson6.py": bot("draft"),
            f"Klasse/{drafts}/Ben Roy/Flotte/": "",
            f"Klasse/{drafts}/Cy Diaz/Flotte/lesson6.py": bot("cy"),
        },
        {"Ada King": "ada", "Ben Roy": "ben", "Cy Diaz": "cy"},
    )


def export(kind, files):
    if kind == "zip":
        Path("class.zip").write_bytes(zipped(files))
        return Path("class.zip")
    for name, contents in files.items():
        path = Path("class", name)
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return Path("class")


def gather(*paths, lesson="6"):
    """Give each pupil's name, and the mark in the file that would be run, or the problem."""
    with collect(list(paths), [], lesson) as hand_ins:
        assert len({hand_in.name for hand_in in hand_ins}) == len(hand_ins)
        return {
            h.name: str(h.problem or "") or h.path.read_text().split("# ")[-1].strip()
            for h in hand_ins
        }


EXPORTS = {
    "Teams": (
        {
            "Student Work/Submitted files/Ada King/Lesson 6/Version 1/lesson6.py": bot("old"),
            "Student Work/Submitted files/Ada King/Lesson 6/Version 9/lesson6.py": bot("old"),
            "Student Work/Submitted files/Ada King/Lesson 6/Version 10/best.py": bot("ada"),
            "Student Work/Submitted files/Ada King/Lesson 5/Version 11/lesson5.py": bot("five"),
            "Student Work/Working files/Ada King/Lesson 6/lesson6.py": bot("draft"),
            "Student Work/Submitted files/Ben Roy/Lesson 6/Versi\u00f3n 1/lesson6.py.txt": bot(
                "ben"
            ),
            "Student Work/Submitted files/Ben Roy/Lesson 6/Versi\u00f3n 2/sorry.docx": b"PK\3\4",
            "Student Work/Submitted files/Cy Diaz/Lesson 6/Version 1/screen.png": b"\x89PNG",
            "Student Work/Working files/Di Wu/Lesson 6/": "",
        },
        {
            "Ada King": "ada",
            "Ben Roy": "ben",
            "Cy Diaz": "no program: only screen.png",
            "Di Wu": "no program: the folder is empty",
        },
    ),
    "Teams, with one pupil": ({"Ada/Fleet hunt/Version 2/lesson6.py": bot("ada")}, {"Ada": "ada"}),
    "Teams, with one pupil and two assignments": (
        {f"Submitted files/Ada/Task {n}/Version 1/lesson{n}.py": bot(n) for n in (5, 6)},
        {"Ada": "6"},
    ),
    "versions with no assignment": (
        {f"Hawks/{name}/Version 1/lesson6.py": bot(name) for name in ("Ada", "Ben")},
        {"Ada": "Ada", "Ben": "Ben"},
    ),
    "a zip of a folder of a folder": (
        {"Hawks/Term 2/Ada/x.py": bot(1), "Hawks/Term 2/Ben/": ""},
        {"Ada": "1", "Ben": "no program: the folder is empty"},
    ),
    "Teams, with a term's drafts": (
        {
            f"Working files/{name}/{task}/lesson{number}.py": bot(number)
            for name in ("Ada", "Ben")
            for number, task in enumerate(["Rules", "Noise", "Hunting", "Odds"], 3)
        },
        {"Ada": "6", "Ben": "6"},
    ),
    "two classes of user names": (
        {
            f"{team}/{team[0].lower()}{letter}.py": bot(1)
            for team in ("Hawks", "Owls")
            for letter in "abcdefghijkl"
        },
        {team + letter: "1" for team in "ho" for letter in "abcdefghijkl"},
    ),
    "the class's name on some files": (
        {"Year 8 - ada.py": bot(1), "Year 8 - ben.py": bot(2), "Cy.py": bot(3)},
        {"Year 8 - ada": "1", "Year 8 - ben": "2", "Cy": "3"},
    ),
    "Moodle": (
        {
            "Sam Lee_101_assignsubmission_file_/lesson6.py": bot("one"),
            "Sam Lee_102_assignsubmission_file/LESSON6.PY": bot("two"),
            "Sam Lee_102_assignsubmission_onlinetext/onlinetext.html": "<p>Done</p>",
            "\u674e\u660e_103_assignsubmission_file/work.zip": zipped({"w/b.py": bot("li")}),
            "Jo O'Neil_104_assignsubmission_file_lesson6.py": bot("jo"),
            "Max Ott_105_assignsubmission_onlinetext_onlinetext.html": "<p>Ill</p>",
        },
        {
            "Sam Lee (101)": "one",
            "Sam Lee (102)": "two",
            "\u674e\u660e": "li",
            "Jo O'Neil": "jo",
            "Max Ott": "no program: only Max Ott_105_assignsubmission_onlinetext_onlinetext.html",
        },
    ),
    "Google Classroom": (
        {
            "Fleet hunt/Ada King - lesson6.py": bot("old"),
            "Fleet hunt/Ada King - lesson6(1).py": bot("ada"),
            "Fleet hunt/Ada King - notes.docx": b"PK\3\4",
            "Fleet hunt/hunter - Ben Roy (3 Mar 2026 at 10_15).py": bot("ben"),
            "Fleet hunt/cy_lesson6.py.py": bot("cy"),
            "Fleet hunt/Di Wu - lesson6.docx": b"PK\3\4",
            "Fleet hunt/lesson6.py": "# Name: Eve Fox\n" + bot("eve"),
            "Fleet hunt/lesson6(1).py": "# Name:\n" + bot("who"),
            "Fleet hunt/lesson6(2).py": bot("who else"),
            "Fleet hunt/lesson6-worksheet.pdf": b"%PDF",
        },
        {
            "Ada King": "ada",
            "Ben Roy": "ben",
            "cy": "cy",
            "Di Wu": "no program: only Di Wu - lesson6.docx",
            "Eve Fox": "eve",
            "lesson6(1).py": "who",
            "lesson6(2).py": "who else",
        },
    ),
    "Google Classroom, with the assignment's title on every file": (
        {f"{name} - Fleet Hunt.py": bot(name) for name in ("Ada King", "Ben", "Cy Diaz")},
        {name: name for name in ("Ada King", "Ben", "Cy Diaz")},
    ),
    "a shared drive": (
        {
            "Ada v2.py": bot("old"),
            "Ada v10.py": bot("ada"),
            "Ben.txt": bot("ben"),
            "J. Smith": bot("j"),
            "Zoe\u0308/helper.py": "X = 1",
            "Zoe\u0308/mine.py": bot("zoe"),
            "Rich.py": "{\\rtf1 def",
            "Huge.py": "#" * 1_000_001,
            "late/Cy.py": bot("cy"),
            "marks.csv": "bot,games",
            "marks.png": b"\x89PNG",
            "README.txt": "Hand in here",
            "._Ada v10.py": b"\0\5",
            "__MACOSX/Ben/._x.py": b"\0\5",
            "Thumbs.db": b"\0",
        },
        {
            "Ada": "ada",
            "Ben": "ben",
            "J. Smith": "j",
            "Zo\u00eb": "zoe",
            "Cy": "cy",
            "Rich": "Rich.py: it is a word processor's file: save it as plain text",
            "Huge": "Huge.py: it is over 1 MB, which is too big for a program",
        },
    ),
    "two classes": (
        {f"{name}/lesson6.py": bot(name) for name in ("8A/Sam", "8A/Ada", "8B/Sam", "8B/Ben")},
        {"Sam (8A)": "8A/Sam", "Sam (8B)": "8B/Sam", "Ada": "8A/Ada", "Ben": "8B/Ben"},
    ),
    "pupils by number": (
        {f"{name}/lesson6.py": bot(name) for name in ("007", "student 1", "student 2")},
        {name: name for name in ("007", "student 1", "student 2")},
    ),
    "Teams in German": teams("Eingereichte Dateien", "Arbeitsdateien", "Version {}"),
    "Teams in Hungarian": teams("Bek\u00fcld\u00f6tt", "Munkaf\u00e1jlok", "{}. verzi\u00f3"),
    "Teams in Welsh": teams("Ffeiliau a gyflwynwyd", "Ffeiliau gwaith", "Fersiwn {}"),
    "a folder for each lesson, in German": (
        {
            f"Lektion {n}/{name}/lesson{n}.py": bot(f"{name} {n}")
            for n in (5, 6)
            for name in ("Ada", "Ben")
        },
        {"Ada": "Ada 6", "Ben": "Ben 6"},
    ),
    "late work, in French": (
        {"Ada.py": bot(1)} | {f"en retard/{n}.py": signed(n, n) for n in ("Ben", "Cy")},
        {"Ada": "1", "Ben": "Ben", "Cy": "Cy"},
    ),
    "two files that give one name": (
        {
            "lesson5.py": signed("Sam", "five"),
            "lesson6(1).py": signed("Sam", "one"),
            "lesson6.py": signed("sam", "two"),
            "Jo.py": signed("Jo", "named"),
            "my bot.py": signed("Jo", "unnamed"),
        },
        {"Sam": "one", "sam": "two", "Jo": "named", "Jo (2)": "unnamed"},
    ),
    "copies of one name that are different people's": (
        {
            "Aufgabe.py": signed("Ada (id aaaa)", 1),
            "Aufgabe (1).py": signed("Ben (id bbbb)", 2),
            "le\u00e7on6.py": signed("Cy King", 3),
            "le\u00e7on6 (1).py": signed("Di King", 4),
            "Sam - lesson6 (1).py": signed("Sam", 5),
            "Sam - lesson6.py": signed("Sam", 6),
            "Eve Fox - lesson6.py": signed("Eve", "old"),
            "Eve Fox - lesson6 (1).py": signed("Eve Fox", 7),
            "all lessons.zip": download("Jo (id cccc)", 6),
            "all lessons (1).zip": download("Jo (id dddd)", 6),
        },
        {
            **{"Ada": "1", "Ben": "2", "Cy King": "3", "Di King": "4"},
            **{"Sam": "5", "Sam (2)": "6", "Eve Fox": "7"},
            **{f"Jo ({id_})": f"Jo (id {id_}) 6" for id_ in ("cccc", "dddd")},
        },
    ),
    "folders of downloads, whatever they are called": (
        {
            f"{folder}/{name} (id {id_}) - lesson6.py": signed(f"{name} (id {id_})", id_)
            for folder, name, id_ in [
                ("Mr King", "Ada King", "aaaa"),
                ("Mr King", "Tom King", "bbbb"),
                ("Versp\u00e4tet", "Sam", "cccc"),
                ("Versp\u00e4tet", "Sam", "dddd"),
            ]
        },
        {"Ada King": "aaaa", "Tom King": "bbbb", "Sam (cccc)": "cccc", "Sam (dddd)": "dddd"},
    ),
    "downloads from the page": (
        {
            "Sam (id aaaaaa) - all lessons.zip": download("Sam (id aaaaaa)", 1, 5, 6),
            "Sam (id bbbbbb) - lesson5.py": signed("Sam (id bbbbbb)", "five"),
            "Sam (id bbbbbb) - lesson6.py": signed("Sam (id bbbbbb)", "old"),
            "Sam (id bbbbbb) - lesson6 (1).py": signed("Sam (id bbbbbb)", "new"),
            "work.zip": download("Ada King (id cccccc)", 6),
            "Ada King - notes.docx": b"PK\3\4",
            "Ben Roy - lesson6.py": signed("Ada King (id cccccc)", "copied"),
            "Cy (id dddddd) - all lessons.zip": download("Cy (id dddddd)", 5),
            "Di (id eeeeee) - mine.py": signed("Di (id eeeeee)", "in Code"),
            "Eve Fox/Eve (id ffffff) - all lessons.zip": download("Eve (id ffffff)", 5, 6),
        },
        {
            "Sam (aaaaaa)": "Sam (id aaaaaa) 6",
            "Sam (bbbbbb)": "new",
            "Ada King": "Ada King (id cccccc) 6",
            "Ben Roy": "copied",
            "Cy": "nothing for lesson 6: only lesson5.py, mine.py",
            "Di": "in Code",
            "Eve Fox": "Eve (id ffffff) 6",
        },
    ),
    "downloads in Teams, whose folders name another lesson": (
        {
            f"Submitted files/{name}/Lesson 1/Version 1/all.zip": download(
                f"{name} (id aaaa)", 5, 6
            )
            for name in ("Ada", "Ben")
        },
        {name: f"{name} (id aaaa) 6" for name in ("Ada", "Ben")},
    ),
    "a pupil with many tries": (
        {"Ben/x.py": bot("ben")} | {f"Ada/{n}.py": bot(n) for n in ("a", "b", "c", "d", "lesson6")},
        {"Ada": "lesson6", "Ben": "ben"},
    ),
}


@pytest.mark.parametrize("kind", ["folder", "zip"])
@pytest.mark.parametrize("case", EXPORTS)
def test_every_pupil_gets_one_row_under_their_name_for_their_latest_version(case, kind):
    files, wanted = EXPORTS[case]
    assert gather(export(kind, files)) == wanted


def test_rows_that_may_be_one_pupils_say_so():
    with collect([export("zip", EXPORTS["two files that give one name"][0])], [], "6") as hand_ins:
        assert [hand_in.notes for hand_in in hand_ins] == [[NAMESAKE]] * 4


def test_drafts_are_noted_in_any_language():
    with collect([export("zip", EXPORTS["Teams in Welsh"][0])], [], "6") as [ada, _, cy]:
        assert ada.notes == ["marked the latest, version 2"]
        assert cy.notes == ["from Ffeiliau gwaith, so perhaps not handed in"]


def test_a_file_that_is_named_by_itself_keeps_the_name_inside_it():
    files = {"a.py": signed("Sam", 1), "b.py": signed("Sam", 2), "c.py": signed("Jo (id abcd)", 3)}
    os.chdir(export("folder", files | {"d.py": signed("", 4)}))
    wanted = {"Sam (a.py)": "1", "Sam (b.py)": "2", "Jo": "3", "d.py": "4"}
    assert gather(*Path().iterdir()) == wanted


def test_one_pupils_download_can_be_marked_by_itself():
    Path("mine.zip").write_bytes(download("Jo (id abcd)", 5, 6))
    assert gather(Path("mine.zip"), lesson="5") == {"Jo": "Jo (id abcd) 5"}


def test_a_lesson_takes_its_own_assignment_and_the_arena_the_last():
    path = export("zip", EXPORTS["Teams"][0])
    assert gather(path, lesson="5")["Ada King"] == "five"
    assert gather(path, lesson=None)["Ada King"] == "ada"


def test_a_file_saved_well_after_its_numbered_copy_is_the_later():
    path = export("folder", {"Ada.py": bot("new"), "Ada (1).py": bot("old")})
    os.utime(path / "Ada (1).py", (0, 1e9))
    assert gather(path) == {"Ada": "new"}


def test_files_that_differ_only_in_name_and_encoding_are_flagged():
    files = {
        "Ada.py": "# Name: Ada\n" + bot(1),
        "Ben.py": ("# Name: Ben\n" + bot(1)).replace("\n", " \r\n").encode("utf-16"),
        "Cy.py": bot(2),
        "Di.py": Lesson("6").starter.read_bytes(),
        "Ed.py": Lesson("6").starter.read_bytes(),
    }
    with collect([export("zip", files)], [], "6") as hand_ins:
        assert [hand_in.same_as for hand_in in hand_ins] == [["Ben"], ["Ada"], [], [], []]
        assert hand_ins[3].notes == ["the starter, unchanged"]


def test_a_teacher_is_told_what_was_guessed():
    files = {
        "Submitted files/Ada/Bots/Version 1/lesson5.py": "# Name: Ben\n" + bot(1),
        "Submitted files/Ada/Bots/Version 2/essay.docx": "",
        "Submitted files/Ben/Bots/Version 1/a.py": bot(2),
        "Submitted files/Ben/Bots/Version 2/a.py": bot(3),
        "Submitted files/Ben/Bots/Version 2/b.py": bot(4),
        "Working files/Cy/Bots/lesson6.py": bot(5),
    }
    with collect([export("zip", files)], [], "6") as hand_ins:
        assert [hand_in.notes for hand_in in hand_ins] == [
            [
                'its "# Name:" line says Ben',
                "the file is named for lesson 5",
                "version 2 has no program",
            ],
            ["marked the latest, version 2", "marked a.py, not b.py"],
            ["from Working files, so perhaps not handed in"],
        ]


def test_no_name_in_a_zip_leads_out_of_its_folder(tmp_path):
    names = ["../../Ada.py", f"{tmp_path.as_posix()}/Ben.py", "C:\\Cy\\con.py", "Di/a:b?.py"]
    path = export("zip", {name: bot(name) for name in names})
    with collect([path], [], "6") as hand_ins:
        written = [hand_in.path for hand_in in hand_ins]
        assert sorted(file.name for file in written) == ["Ada.py", "Ben.py", "a_b_.py", "con_.py"]
        assert len({file.resolve().parents[1] for file in written}) == 1
    assert not any(file.exists() for file in written)
    assert list(tmp_path.iterdir()) == [tmp_path / "class.zip"]


def test_all_that_a_program_imports_comes_out_of_a_zip_with_it():
    helpers = {"first.py": "import second", "lib/second.py": "import box.third", "box/third.py": ""}
    files = {**helpers, "lesson6.py": "import first\n" + bot(1), "unused.py": ""}
    path = export("zip", {"Ben/x.py": bot(2)} | {f"Ada/{n}": text for n, text in files.items()})
    with collect([path], [], "6") as [ada, _]:
        folder = ada.path.parent
        found = {file.relative_to(folder).as_posix() for file in folder.rglob("*.py")}
    assert (found, ada.notes) == ({*helpers, "lesson6.py"}, [])


def test_a_zip_from_macos_keeps_its_accents():
    data = zipped({"Zo??.py": bot("zoe")}).replace(b"Zo??", "Zo\u00eb".encode())
    Path("download").write_bytes(data)
    assert gather(Path("download")) == {"Zo\u00eb": "zoe"}


def test_one_damaged_file_in_a_zip_spoils_only_its_own_row():
    data = bytearray(zipped({"Ada.py": bot("ada"), "Ben.py": bot("ben")}))
    data[40] ^= 0xFF
    Path("class.zip").write_bytes(data)
    assert gather(Path("class.zip")) == {"Ada": "Ada.py: its zip is damaged", "Ben": "ben"}


def test_a_zip_that_swells_is_refused_before_any_of_it_is_read(monkeypatch):
    monkeypatch.setattr(exports, "MOST_ZIP_MB", 2)
    monkeypatch.setattr(zipfile.ZipExtFile, "read", lambda *_: pytest.fail("it was read"))
    with pytest.raises(UserError, match="over 2 MB"):
        gather(export("zip", {f"{n}.py": "#" * 900_000 for n in range(3)}))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"Ada.py": bot(1)})[:60], "is damaged"),
        (zipped({"Ada.docx": "x"}), "has no .py files"),
        (zipped({f"{n}.py": "#" * 900_000 for n in range(3)}), "over 2 MB"),
        (b"x" * 2_000_001, "over 2 MB"),
        (zipped({f"{n}.py": "" for n in range(11)}), "over 10 files"),
    ],
    ids=["cut short", "no programs", "swells", "big", "crowded"],
)
def test_a_zip_that_cannot_be_marked_is_refused_with_the_cause(monkeypatch, data, cause):
    monkeypatch.setattr(exports, "MOST_ZIP_MB", 2)
    monkeypatch.setattr(exports, "MOST_FILES", 10)
    Path("class.zip").write_bytes(data)
    with pytest.raises(UserError, match=cause):
        gather(Path("class.zip"))
