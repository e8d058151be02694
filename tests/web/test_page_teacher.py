"""The teacher's view, in Chromium."""

import csv
import io
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from battleship_sim.classroom.lessons import Lesson, all_lessons
from support.classes import download, solution, zipped
from support.webpage import Tab

MARKUP = "<img src=x onerror=alert(1)>"
# A pupil's way from Python to JavaScript, where it tries each door and says which opened.
PROWLER = '''
import pyodide_js
from pyodide.ffi import run_sync
found = run_sync(pyodide_js.runPython.constructor("""return (async () => {
  const doors = {
    nothing: () => 1,
    indexedDB: () => indexedDB.databases(),
    caches: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
    tabs: () => new BroadcastChannel("battleship"),
    worker: () => new Worker("data:,"),
    script: () => import("ADDRESS"),
    request: () => { const r = new XMLHttpRequest(); r.open("GET", "ADDRESS", false); r.send() },
    socket: () => new Promise((onopen, onerror) =>
      Object.assign(new WebSocket("ADDRESS".replace("http", "ws")), { onopen, onerror })),
  };
  const opened = [];
  for (const [name, door] of Object.entries(doors)) try { await door(); opened.push(name) } catch {}
  return opened.join();
})()""")())
raise OSError("opened " + found + ".")
'''


def grid(tab):
    rows = tab.page.locator("#marks tbody tr").all()
    return {row.locator("th").inner_text(): row.locator(".mark").all_inner_texts() for row in rows}


def add(tab, files, tally):
    Path("class.zip").write_bytes(zipped(files))
    tab.page.set_input_files("#pick-files", "class.zip")
    tab.wait_for("#tally", tally)


def read_csv(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_a_class_is_marked_commented_on_and_cleared(context, site, battleship):
    tab = Tab(context, site + "#teacher").opened()
    helped = solution(1, {"unit.light(3, 6,": "from places import D7\nunit.light(*D7,"})
    files = dict(
        [
            download("Sam", "aaaaaa", {1: solution(1), 2: solution(2)}),
            download("Sam", "bbbbbb", {1: solution(1, {"3, 6, RED": "6, 3, RED"})}),
        ]
    )
    files |= {"Ada King/lesson1.py": helped, "Ada King/places.py": "D7 = 3, 6", "Cy/a.png": ""}
    files["lesson2.py"] = f"# Name: ={MARKUP}\nraise OSError({MARKUP!r})"
    add(tab, files, "5 of 5")
    tab.page.click("#class-list")
    tab.answer("yes", "Surname\tFirst name\nKing\tAda\nWu\tDi\nLee\tSam\nRoy\tSam\nDiaz\tCy")
    tab.wait_for("#marks tbody", "Wu Dihanded in nothing".replace("Di", "Di\u2013\u2013"))
    marks = {
        "=" + MARKUP: ["\u2013", "0 of 4"],
        "Ada King": ["\u2713 3 of 3", "\u2013"],
        "Cy": ["\u2013", "\u2013"],
        "Sam (aaaaaa)": ["\u2713 3 of 3", "\u2713 4 of 4"],
        "Sam (bbbbbb)": ["2 of 3", "\u2013"],
        "Wu Di": ["\u2013", "\u2013"],
    }
    assert grid(tab) == marks
    totals = tab.page.locator(".totals td").all_inner_texts()[1:3]
    assert totals == ["2 passed\n1 stuck at task 1", "1 passed\n1 stuck at task 1"]

    tab.page.click("text=2 of 3")
    assert "you lit G4" in tab.wait_for("#verdict", "Not yet")
    assert "6, 3, RED" in tab.code()
    tab.page.fill("#review textarea", f"Row first!\n{MARKUP}")
    tab.page.click("#previous")
    tab.page.click("#previous")
    tab.wait_for("#review h2", "Ada King")
    tab.page.click("#run")
    tab.page.wait_for_function("units.some(({ lights }) => lights?.colours[lights.own[36]][0])")

    tab.page.click("#review a")
    tab.page.reload()
    tab.opened().wait_for("#tally", "5 of 5")
    assert grid(tab) == marks
    rows = read_csv(tab.download("#csv")[1].read_bytes())
    assert [row["pupil"] for row in rows] == ["'=" + MARKUP, *list(marks)[1:]]
    assert rows[4]["comment"] == f"Row first! {MARKUP}"
    battleship("lesson", 1, "class.zip", "--csv", "marks.csv")
    theirs = {row["pupil"]: row for row in read_csv(Path("marks.csv").read_bytes())}
    for row in (rows[1], rows[3], rows[4]):
        command = theirs[row["pupil"]]
        assert (row["lesson_1_of_3"], row["feedback_1"]) == (command["done"], command["feedback"])

    tab.page.evaluate("window.print = () => {}")
    tab.page.click("#slips")
    slips = tab.printed()
    assert slips.count("Lesson 2: Buttons") == len(marks)
    assert slips.index("Sam (bbbbbb)") < slips.index(f"Row first! {MARKUP}") < slips.index("Wu Di")
    assert tab.page.locator("main img").count() == 0

    tab.drop("Di Wu - lesson1.py", solution(1).encode(), "#marks")
    tab.answer("yes")
    tab.wait_for("#tally", "6 of 6")
    assert grid(tab).keys() == marks.keys() - {"Wu Di"} | {"Di Wu"}
    tab.page.click("#clear")
    tab.answer("yes")
    assert (grid(tab), tab.kept("class/")) == ({}, {})
    assert tab.is_sound_and_alone()


def test_late_work_goes_to_its_own_pupil_and_so_does_each_comment(context, built):
    def comments():
        rows = read_csv(tab.download("#csv")[1].read_bytes())
        return {row["pupil"]: (row["lesson_1_of_3"], row["comment"]) for row in rows}

    def add_late(files, *answers):
        tab.drop("late.zip", zipped(files), "#marks")
        for answer in ("yes", *answers):
            tab.answer(answer)

    tab = Tab(context, built.as_uri() + "#teacher").opened()
    right, wrong = solution(1), solution(1, {"3, 6, RED": "6, 3, RED"})
    first = {"lesson1.py": "# Name: Sam\n" + right}
    first["Ada King_11_assignsubmission_file/work.zip"] = download("Ada", "aaaa", {1: right})[1]
    add(tab, first, "2 of 2")
    tab.page.click("#class-list")
    tab.answer("yes", "Ada King\nCy Diaz\nSam Lee\nSam Roy")
    tab.wait_for("#tally", "for 5 in")
    tab.page.fill("[aria-label='Comment for Sam']", "Perfect")
    tab.page.fill("[aria-label='Comment for Cy Diaz']", "Ill")

    add_late(first | {"lesson1 (1).py": "# Name: Sam\n" + wrong, "Cy - lesson1.py": right})
    tab.wait_for("#tally", "4 of 4 programs marked, for 4 in")
    marks = {
        "Ada King": ("3", ""),
        "Cy": ("3", "Ill"),
        "Sam": ("3", "Perfect"),
        "Sam (2)": ("2", ""),
    }
    assert comments() == marks

    older = download("Ada", "aaaa", {1: wrong, 2: solution(2)})[1]
    add_late({"Ada King_57_assignsubmission_file/work.zip": older}, "old")
    tab.wait_for("#tally", "5 of 5 programs marked, for 4 in")
    assert comments() == marks


def test_marking_can_be_stopped_and_a_loop_costs_only_its_own_row(context, built):
    tab = Tab(context, built.as_uri() + "#teacher").opened()
    bots = {
        "Ada": "while True: pass",
        "Ben": "9**9**9",
        "Cy": "import os; os._exit(0)",
        "Di": "return view.untried[0]",
    }
    for name, line in bots.items():
        Path("class", name).mkdir(parents=True)
        Path("class", name, "bot.py").write_text(f"def choose_shot(view):\n    {line}\n")
    tab.page.set_input_files("#pick-folder", "class")
    tab.wait_for("#notice", "Choose the lesson")
    tab.page.select_option("#which", "5")
    tab.page.set_input_files("#pick-folder", "class")
    tab.wait_for("#tally", "0 of 4")
    tab.page.click("#halt")
    tab.page.wait_for_function("() => !document.querySelector('#go-on').hidden")
    tab.page.reload()
    tab.opened().page.click("#go-on")
    tab.wait_for("#tally", "4 of 4")
    feedback = [row["feedback_5"] for row in read_csv(tab.download("#csv")[1].read_bytes())]
    causes = ("line 2: out of time after 5", "out of time", "ended its own process", "not next to")
    assert [cause for cause, words in zip(causes, feedback) if cause not in words] == []


@pytest.mark.parametrize("handles", [True, False])
def test_a_folder_can_be_dropped(context, built, site, handles):
    if not handles:
        context.add_init_script("delete DataTransferItem.prototype.getAsFileSystemHandle")
    for name in ("Ada", "Ben"):
        Path("8B", name).mkdir(parents=True)
    Path("8B/Ada/lesson1.py").write_text(solution(1))
    tab = Tab(context, (built.as_uri() if handles else site) + "#teacher").opened()
    tab.drop("8B", on="#marks")
    tab.wait_for("#tally", "1 of 1")
    assert grid(tab) == {"Ada": ["\u2713 3 of 3"], "Ben": ["\u2013"]}


def test_a_pupils_code_reaches_neither_the_storage_nor_the_network(context, site):
    callers = []

    class Listener(BaseHTTPRequestHandler):
        def handle(self):
            callers.append(self.client_address)

    tab = Tab(context, site + "#teacher").opened()
    with ThreadingHTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        source = PROWLER.replace("ADDRESS", f"http://127.0.0.1:{server.server_port}/")
        add(tab, {"Ada - lesson1.py": source}, "1 of 1")
        tab.page.click("#marks .mark a")
        assert "opened nothing." in tab.wait_for("#verdict", "OSError")
        tab.page.click("#run")
        assert "opened nothing." in tab.wait_for("#status", "OSError")
        server.shutdown()
    assert callers == []


def test_what_the_command_refuses_is_refused_with_the_same_cause(context, built):
    tab = Tab(context, built.as_uri() + "#teacher").opened()
    swollen = zipped({f"{n}.py": "#" * 999_000 for n in range(201)})
    for data, cause in (
        (swollen, "class.zip comes to over 200 MB"),
        (swollen[:500], "class.zip is damaged"),
        (zipped({"Ada.docx": ""}), "class.zip has no .py files"),
    ):
        Path("class.zip").write_bytes(data)
        tab.page.set_input_files("#pick-files", "class.zip")
        assert tab.wait_for("#notice p", cause).startswith(cause)
    add(tab, {"Ada - lesson1.py": "#" * 1_000_001}, "1 of 1")
    tab.page.click("#marks .mark a")
    tab.wait_for("#verdict", "over 1 MB")


def test_only_the_teachers_page_has_the_notes_and_solutions(context, built, built_for_a_teacher):
    pupils = Tab(context, built.as_uri() + "#notes-1").opened()
    assert pupils.page.get_attribute("body", "data-view") == "play"
    packed = pupils.page.evaluate(
        """async () => {
          const { start } = await (await import("packs.js")).unpacked;
          const texts = Object.values(start.library).map((file) => new TextDecoder().decode(file));
          return texts.join() + JSON.stringify((await import("dom.js")).contents);
        }"""
    )
    assert Lesson("1").starter.read_text("utf-8") in packed
    assert "A pupil acts out the loop" not in packed
    assert "Two periods a week" not in packed
    for source in map(solution, all_lessons()):
        assert source not in packed
        assert json.dumps(source, ensure_ascii=False) not in packed

    tab = Tab(context, built_for_a_teacher.as_uri() + "#teacher").opened()
    tab.page.click("#notes-link")
    tab.wait_for("#sheet", "Two periods a week")
    tab.page.evaluate("() => { window.print = () => { window.asked = true } }")
    for button, words in (("#print-pack", "Exit questions Ask"), ("#print-sheets", "Hints: read")):
        tab.page.evaluate("window.asked = false")
        tab.page.click(button)
        tab.page.wait_for_function("asked")
        assert tab.printed().count(words) == len(all_lessons())
    tab.page.select_option("#lesson select", "#notes-2")
    tab.wait_for("#sheet", "A pupil acts out the loop")
    assert tab.code() == solution(2)
    tab.page.click("#check")
    tab.wait_for("#status", "Passed!")
    assert tab.kept("work/").keys() <= {"work/first/desk-1/unit-1"}
