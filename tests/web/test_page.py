"""The built page, in a real browser. `.ci/web` builds one and runs these."""

import csv
import os
import re
import zipfile
from pathlib import Path

import pytest

from battleship.computer import LEVELS
from battleship_sim.classroom.lessons import FOLDER, all_lessons
from battleship_sim.deploy.bundle import drive_files, with_manifest
from battleship_sim.desk.pilot import Pilot, cursor_square
from battleship_sim.programs import limits
from support.webpage import CHROMIUM, LAPTOP, PHONE, Tab, served

PAGE = Path(os.environ.get("BATTLESHIP_PAGE", "")).absolute()
START = "from battleship.handheld import *\nunit = Handheld()\n"
MENU = "Play computer"
FAST = "?speed=20"

if not CHROMIUM:
    pytest.skip("no Chromium: install it, or name it in CHROMIUM", allow_module_level=True)
if "BATTLESHIP_PAGE" not in os.environ:
    pytest.skip("name a page from `battleship web` in BATTLESHIP_PAGE", allow_module_level=True)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(scope="module")
def site():
    with served(PAGE.parent) as address:
        yield address + PAGE.name


@pytest.fixture
def context(browser):
    with browser.new_context(viewport=LAPTOP) as context:
        yield context


@pytest.fixture(scope="module")
def one_workshop(browser):
    """Opening a page takes seconds, so the tests of the editor share one."""
    with browser.new_context(viewport=LAPTOP) as context:
        yield Tab(context, PAGE.as_uri() + "#code").opened()


@pytest.fixture
def tab(one_workshop):
    go(one_workshop, "#code", "mine.py")
    yield one_workshop
    errors, one_workshop.errors[:] = one_workshop.errors[:], []
    assert not errors


def go(tab, view, file):
    tab.page.evaluate("view => { location.hash = view }", view)
    tab.page.evaluate("dispatchEvent(new Event('hashchange'))")
    tab.wait_for("#status", f"{file} is kept")


def do(tab, source, button, status):
    tab.write(source)
    tab.page.click(button)
    return tab.wait_for("#status", status)


def record(tab):
    """Give what the Record button would, without a download for every look."""
    return tab.page.evaluate("localStorage['battleship/desk-1/record'] ?? ''")


def shots(tab):
    return len(re.findall(r"(?m)^[12]: ", record(tab)))


def marked(tab, kind="error"):
    notes = tab.page.evaluate("ace.edit('editor').session.getAnnotations()")
    return [note["row"] + 1 for note in notes if note["type"] == kind]


def sound_and_alone(tab):
    assert not tab.errors
    page = tab.page.url.split("#")[0]
    assert [url for url in tab.requests if not url.startswith(("data:", "blob:", page))] == []


def test_from_a_file_a_game_outlasts_a_reload_and_a_second_tab(context, battleship):
    tab = Tab(context, PAGE.as_uri() + FAST).opened()
    tab.wait_for("#unit-1 .words", MENU)
    tab.play([Pilot(MENU, 1)], lambda: shots(tab) >= 10)
    so_far = record(tab)

    other = Tab(context, PAGE.as_uri() + FAST).opened()
    other.play([Pilot(MENU, 2)], lambda: other.reading().big)
    assert other.seen()["save"] != tab.seen()["save"]
    other.page.close()

    tab.page.reload()
    tab.opened().play([Pilot(MENU, 3)], lambda: "winner: " in record(tab))
    _, path = tab.download("#record")
    assert path.read_text().startswith(so_far)
    status, output, _ = battleship("referee", path)
    assert (status, output.splitlines()[-1][:7]) == (0, "winner:")
    sound_and_alone(tab)


def test_from_a_server_two_units_play_down_their_cable(context, site):
    tab = Tab(context, site + "?speed=3").opened()
    tab.page.click("#two")
    tab.wait_for("#unit-2 .words", MENU)
    tab.play([Pilot(seed=1), Pilot(seed=2)], lambda: shots(tab) >= 4)
    assert {"1:", "2:"} <= set(record(tab).split())

    go(tab, "#code", "mine.py")
    tab.page.click("#two")
    chat = (
        START + "while True:\n    unit.send('hi')\n    unit.sleep(0.3)\n    print(unit.receive())"
    )
    tab.page.click("#cable")
    do(tab, chat, "#run", "Running")
    assert "hi" not in tab.wait_for("#console", re.compile(r"(unit 2: None[\s\S]*){5}"))
    tab.page.keyboard.press("c")
    tab.wait_for("#console", "unit 2: hi")
    sound_and_alone(tab)


def test_a_phone_with_no_storage_is_told_so_and_plays_by_touch(browser, site):
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as context:
        context.add_init_script(
            """for (const name of ["localStorage", "sessionStorage"])
                 Object.defineProperty(window, name, { get() { throw new Error("refused") } });
               window.tones = 0;
               const start = OscillatorNode.prototype.start;
               OscillatorNode.prototype.start = function () { tones++; start.call(this) };"""
        )
        tab = Tab(context, site).opened()
        tab.wait_for("#notice", "will not let the page keep")
        tab.page.tap("#notice button")
        unit = tab.page.locator("#unit-1").bounding_box()
        assert 0 <= unit["x"] < unit["x"] + unit["width"] <= PHONE["width"]
        assert 0 <= unit["y"] < unit["y"] + unit["height"] <= PHONE["height"]

        for _ in range(20):
            if not tab.reading().big:
                tab.page.tap("#unit-1 [data-button=a]")
                tab.page.wait_for_timeout(700)
        tab.play([Pilot(MENU, 1)], lambda: Pilot().plan(tab.reading(), tab.grid("target"))[1:])
        target = tab.page.locator("#unit-1 .target canvas")
        pitch = target.bounding_box()["width"] / 10
        for _ in range(2):
            target.tap(position={"x": 6.5 * pitch, "y": 3.5 * pitch})
            tab.wait_for("#unit-1 .words", re.compile("^D7"))
        assert cursor_square(tab.reading(), "battleship") == 36
        tab.page.wait_for_function("units[0].console?.includes(': D7 ') && tones > 0")
        sound_and_alone(tab)


def test_a_browser_that_cannot_suspend_is_told_which_will_do(context):
    context.add_init_script("delete WebAssembly.Suspending")
    Tab(context, PAGE.as_uri()).wait_for("#opening", "Chrome or Edge 137")


def test_a_page_that_was_cut_short_says_so(context):
    Path("half.html").write_bytes(PAGE.read_bytes()[:1_000_000])
    Tab(context, Path("half.html").absolute().as_uri()).wait_for("#opening", "is missing")


def test_after_run_enter_is_a_and_the_light_is_drawn(tab):
    source = START + "print('ready')\nprint(unit.wait_for_button())\nunit.light(3, 6, RED)"
    do(tab, source, "#run", "Running")
    tab.wait_for("#console", "ready")
    tab.page.keyboard.press("Enter")
    assert tab.wait_for("#status", "ended")
    tab.wait_for("#console", re.compile(r"ready\sa"))
    tab.page.wait_for_function(
        """() => {
          const canvas = document.querySelector("#unit-1 .own canvas"), pitch = canvas.width / 10;
          const { data } = canvas.getContext("2d").getImageData(6.5 * pitch, 3.5 * pitch, 1, 1);
          return data[0] > 200 && data[1] < 150;
        }"""
    )


@pytest.mark.parametrize(
    ("source", "cause", "line"),
    [
        ("x = 1\nif x\n    pass", "SyntaxError", 2),
        (START + "\nunit.light(10, 0, RED)", "ValueError", 4),
        ("def again():\n    again()\nagain()", "RecursionError", 2),
        ("heap = []\nwhile True: heap.append(bytes(50_000_000))", "MemoryError", 2),
        ("\nname = input('Name? ')", "EOFError", 2),
        ("\nopen('scores.txt', 'w')", "Read-only filesystem", 2),
        ("\nfrom machine import Pin", "'machine'. A board", 2),
    ],
)
def test_an_error_is_marked_on_its_line(tab, source, cause, line):
    do(tab, source, "#run", cause)
    assert marked(tab) == [line]


@pytest.mark.parametrize("loop", ["while True: pass", "while True: print('x' * 99)", "9**9**9"])
def test_an_endless_program_is_stopped_and_the_next_one_runs(tab, loop):
    do(tab, "import time\nprint('in')\ntime.sleep(0.1)\n" + loop, "#run", "Running")
    tab.wait_for("#console", re.compile("^(in|x)"))
    tab.page.wait_for_timeout(600)
    tab.page.click("#stop")
    tab.wait_for("#status", "Stopped")
    assert len(tab.page.inner_text("#console")) <= 12_000
    do(tab, "print(6 * 7)", "#run", "ended")
    assert tab.wait_for("#console", "42") == "42\n"


def test_what_a_pupil_prints_stays_text(tab):
    markup = "<img src=x onerror=alert(1)></pre></script>"
    assert markup in do(tab, f"print({markup!r})\nraise OSError({markup!r})", "#run", "OSError")
    tab.wait_for("#console", markup)
    assert tab.page.locator("#output img").count() == 0


def test_a_lesson_fails_and_then_passes_in_the_commands_own_words(tab, battleship):
    lessons = tab.page.locator("#lesson option").all_text_contents()
    assert lessons == [lesson.title for lesson in all_lessons().values()]
    go(tab, "#lesson-1", "lesson1.py")
    assert tab.code() == all_lessons()[1].starter.read_text("utf-8")
    for file, verdict in (("starter.py", "Not yet"), ("solution.py", "Passed")):
        words = do(tab, (FOLDER / "1" / file).read_text("utf-8"), "#check", verdict)
        assert words + "\n" == battleship("lesson", 1, FOLDER / "1" / file)[1]


@pytest.mark.skipif("BATTLESHIP_EVERY_LESSON" not in os.environ, reason="slow: see docs/browser.md")
@pytest.mark.parametrize("file", ["starter.py", "solution.py"])
@pytest.mark.parametrize("number", all_lessons())
def test_every_lesson_has_the_commands_verdicts(tab, battleship, number, file):
    work = Path(f"lesson{number}.py")
    work.write_bytes((FOLDER / str(number) / file).read_bytes())
    go(tab, f"#lesson-{number}", work.name)
    words = do(tab, work.read_text("utf-8"), "#check", re.compile("^(Not yet|Passed)"))
    assert words + "\n" == battleship("lesson", number, work)[1]


def test_a_bot_is_measured_as_in_the_arena_and_can_be_played(tab, battleship):
    bot = "def choose_shot(view):\n    return view.untried[-1]\n"
    do(tab, bot + "1 / 0", "#measure", "ZeroDivisionError")
    assert marked(tab) == [3]
    do(tab, bot, "#measure", "Over 200 games")
    Path("mine.py").write_text(bot)
    battleship("arena", "mine.py", "easy", "--csv", "scores.csv")
    with open("scores.csv", encoding="utf-8-sig") as file:
        means = {row["bot"]: f"{float(row['mean']):.1f}" for row in csv.DictReader(file)}
    shown = dict(row.split() for row in tab.page.locator("#chart tr:has(td)").all_inner_texts())
    assert {name: float(shown[name]) for name in means} == pytest.approx(
        {name: float(mean) for name, mean in means.items()}, abs=0.11
    )
    assert tab.page.locator("#chart polyline").count() == len(shown) == len(LEVELS) + 1

    do(tab, bot.replace("return", "print('# my turn'); return"), "#challenge", "Press A")
    tab.play([Pilot(MENU, 1)], lambda: "# my turn" in tab.page.inner_text("#console"))
    assert not record(tab)  # the game in Play is left alone


def test_a_bot_gets_the_commands_time_and_may_end_with_input(tab):
    bot = "def choose_shot(view):\n    return view.untried[-1]\n"
    do(tab, bot + "input('Press Enter to close')", "#measure", "Over 200 games")
    do(tab, bot + "while True: pass", "#measure", f"out of time after {limits.GAME.most} seconds")
    assert marked(tab) == [3]


def test_the_zip_is_the_one_that_deploy_makes(tab):
    tab.write("print('é')")
    name, path = tab.download("#board")
    with zipfile.ZipFile(path) as bundle:
        files = {entry: bundle.read(entry) for entry in bundle.namelist()}
    assert name == "mine.zip"
    assert files == with_manifest(drive_files() | {"code.py": "print('é')".encode()})
    tab.page.click("#notice button")


def test_work_is_kept_and_is_replaced_only_after_asking(tab):
    tab.write("# mine")
    tab.page.click("#restart")
    tab.page.keyboard.press("Enter")  # the impatient answer is the safe one
    assert tab.download("#download")[1].read_text() == tab.code() == "# mine"

    Path("essay.py").write_bytes(b"PK\3\4")
    tab.page.set_input_files("[type=file]", "essay.py")
    tab.wait_for("#status", "essay.py is not a Python program")

    Path("notepad.py").write_text("# naïve\r\nx = 1", "utf-16", newline="")
    tab.page.set_input_files("[type=file]", "notepad.py")
    tab.page.click("#question [value=yes]")
    tab.wait_for("#editor", "naïve")
    tab.page.keyboard.type("y")
    tab.page.reload()
    assert tab.opened().code() == "y# naïve\nx = 1"

    tab.page.click("#restart")
    tab.page.click("#question [value=yes]")
    tab.wait_for("#editor", "Your own program")
