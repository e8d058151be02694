"""The page's game and its workshop, in Chromium."""

import csv
import re
from pathlib import Path

import pytest

from battleship.computer import LEVELS
from battleship_sim.classroom.lessons import FOLDER, all_lessons
from battleship_sim.desk.pilot import Pilot, cursor_square
from battleship_sim.programs import limits
from support.classes import solution
from support.webpage import CHROMEBOOK, PHONE, Tab

START = "from battleship.handheld import *\nunit = Handheld()\n"
BOT = "def choose_shot(view):\n    return view.untried[-1]\n"
MENU = "Play computer"
FAST = "?speed=20"
CHANGED = "The code has changed"


def test_from_a_file_a_game_outlasts_a_reload_and_a_second_tab(context, built, battleship):
    tab = Tab(context, built.as_uri() + FAST).opened()
    tab.wait_for("#unit-1 .words", MENU)
    tab.play([Pilot("Quick game", 1)], lambda: tab.shots() >= 10)
    so_far = tab.record()

    other = Tab(context, built.as_uri() + FAST).opened()
    other.wait_for("#notice", "already open in another tab")
    assert tab.page.is_hidden("#notice")
    other.play([Pilot(MENU, 2)], lambda: other.reading().big)
    assert other.seen()["save"] != tab.seen()["save"]
    other.page.close()

    tab.page.reload()
    tab.opened().play([Pilot(MENU, 3)], lambda: "winner: " in tab.record())
    _, path = tab.download("#record")
    assert path.read_text().startswith(so_far)
    status, output, _ = battleship("referee", path)
    assert (status, output.splitlines()[-1][:7]) == (0, "winner:")
    assert tab.is_sound_and_alone()


def test_from_a_server_two_units_play_down_their_cable(context, site):
    tab = Tab(context, site + "?speed=3").opened()
    tab.page.click("#two")
    tab.wait_for("#unit-2 .words", MENU)
    tab.play([Pilot(seed=1), Pilot(seed=2)], lambda: tab.shots() >= 4)
    assert {"1:", "2:"} <= set(tab.record().split())

    tab.go("#code")
    tab.page.click("#two")
    chat = (
        START + "while True:\n    unit.send('hi')\n    unit.sleep(0.3)\n    print(unit.receive())"
    )
    tab.do(chat.replace("while", "unit.wait_for_button()\nwhile"), "#run", "Running")
    tab.page.click("#cable")
    for unit in ("#unit-1", "#unit-2"):
        tab.wait_for(f"{unit}:not(.starting)", "")
        tab.page.wait_for_timeout(500)
        tab.page.click(f"{unit} [data-button=a]", delay=50)
    assert "hi" not in tab.wait_for("#console", re.compile(r"(unit 2: None[\s\S]*){5}"))
    tab.do(chat, "#run", "Running")
    tab.page.keyboard.type("checksum = q + p + 1 + 2")  # meant for the editor
    tab.wait_for("#console", re.compile(r"(unit 2: hi[\s\S]*){5}"))
    assert tab.page.locator("#desk [aria-checked=true]").count() == 3  # the cable and the power
    assert tab.is_sound_and_alone()


def test_a_phone_with_no_storage_is_told_so_and_plays_by_touch(browser, site):
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as context:
        context.add_init_script(
            """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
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
        tab.wait_for("#unit-1 .words", "Your turn")
        target = tab.page.locator("#unit-1 .target canvas")
        pitch = target.bounding_box()["width"] / 10
        d7 = {"x": 6.5 * pitch, "y": 3.5 * pitch}
        target.tap(position=d7)
        tab.wait_for("#unit-1 .words", re.compile("^D7"))
        assert cursor_square(tab.reading(), "battleship") == 36
        target.tap(position=d7)
        tab.page.wait_for_function("units[0].console?.includes(': D7 ') && tones > 0")
        assert tab.is_sound_and_alone()


def test_a_browser_that_cannot_suspend_is_told_which_will_do(context, built):
    context.add_init_script("delete WebAssembly.Suspending")
    Tab(context, built.as_uri()).wait_for("#opening", "Chrome or Edge 137")


def test_a_page_that_was_cut_short_says_so(context, built):
    Path("half.html").write_bytes(built.read_bytes()[:1_000_000])
    Tab(context, Path("half.html").absolute().as_uri()).wait_for("#opening", "is missing")


def test_after_run_enter_is_a_and_the_light_is_drawn(tab):
    source = START + "print('ready')\nprint(unit.wait_for_button())\nunit.light(3, 6, RED)"
    tab.do(source, "#run", "Running")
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
    tab.do(source, "#run", cause)
    assert tab.marked() == [line]


@pytest.mark.parametrize("loop", ["while True: pass", "while True: print('x' * 99)", "9**9**9"])
def test_an_endless_program_is_stopped_and_the_next_one_runs(tab, loop):
    tab.do("import time\nprint('in')\ntime.sleep(0.1)\n" + loop, "#run", "Running")
    tab.wait_for("#console", re.compile("^(in|x)"))
    tab.page.wait_for_timeout(600)
    tab.page.click("#stop")
    tab.wait_for("#status", "Stopped")
    assert len(tab.page.inner_text("#console")) <= 12_000
    tab.do("print(6 * 7)", "#run", "ended")
    assert tab.wait_for("#console", "42") == "42\n"


def test_what_a_pupil_prints_stays_text(tab):
    markup = "<img src=x onerror=alert(1)></pre></script>"
    assert markup in tab.do(f"print({markup!r})\nraise OSError({markup!r})", "#run", "OSError")
    tab.wait_for("#console", markup)
    assert tab.page.locator("#output img").count() == 0


def test_a_lesson_fails_and_then_passes_in_the_commands_own_words(tab, battleship):
    tab.go("#lesson-1")
    lessons = tab.page.locator("#lesson option").all_text_contents()
    assert lessons == [lesson.title for lesson in all_lessons().values()]
    assert tab.code() == all_lessons()["1"].starter.read_text("utf-8")
    for file, verdict in (("starter.py", "Not yet"), ("solution.py", "Passed")):
        words = tab.do((FOLDER / "1" / file).read_text("utf-8"), "#check", verdict)
        assert words + "\n" == battleship("lesson", 1, FOLDER / "1" / file)[1]


def test_a_bot_is_measured_as_in_the_arena_and_can_be_played(tab, battleship):
    tab.do(BOT + "1 / 0", "#measure", "ZeroDivisionError")
    assert tab.marked() == [3]
    tab.do(BOT, "#measure", "Over 200 games")
    Path("mine.py").write_text(BOT)
    battleship("arena", "mine.py", "easy", "--csv", "scores.csv")
    with open("scores.csv", encoding="utf-8-sig") as file:
        means = {row["bot"]: f"{float(row['mean']):.1f}" for row in csv.DictReader(file)}
    shown = dict(row.split() for row in tab.page.locator("#chart tr:has(td)").all_inner_texts())
    assert {name: float(shown[name]) for name in means} == pytest.approx(
        {name: float(mean) for name, mean in means.items()}, abs=0.11
    )
    assert tab.page.locator("#chart polyline").count() == len(shown) == len(LEVELS) + 1
    chart, mine = (tab.page.locator(part).bounding_box() for part in ("#chart", "#chart .mine"))
    assert mine["y"] + mine["height"] < chart["y"] + chart["height"] < CHROMEBOOK["height"]
    tab.write(BOT + "# better")
    assert tab.page.is_hidden("#chart")

    tab.do(BOT.replace("return", "print('# my turn'); return"), "#challenge", "Press A")
    tab.play([Pilot(MENU, 1)], lambda: "# my turn" in tab.page.inner_text("#console"))
    assert not tab.record()  # the game in Play is left alone


def test_a_bot_gets_the_commands_time_and_may_end_with_input(tab):
    tab.do(BOT + "input('Press Enter to close')", "#measure", "Over 200 games")
    tab.do(BOT + "while True: pass", "#measure", f"out of time after {limits.GAME.most} seconds")
    assert tab.marked() == [3]


def test_a_game_goes_on_with_a_bot_that_has_been_mended(context, built):
    tab = Tab(context, built.as_uri() + FAST + "#lesson-5").opened()
    bot = "def choose_shot(view):\n    print('#', len(view.untried), 'left')\n    return {}"
    tab.do(
        bot.format("view.untried[0] if len(view.untried) > 97 else oops"), "#challenge", "Press A"
    )
    tab.play([Pilot(MENU, 1)], lambda: "NameError" in tab.page.inner_text("#status"))
    assert tab.marked() == [3]

    tab.do(bot.format(0), "#challenge", "Press A")
    tab.wait_for("#unit-1 .words", "Resume")
    tab.page.keyboard.press("Enter")
    tab.wait_for("#status", "returned 0, which was already tried")
    assert tab.marked() == [1]
    assert re.findall(r"(\d+) left", tab.wait_for("#console", "left")) == ["97"]


def test_nothing_is_shown_of_code_that_has_since_changed(tab):
    tab.go("#lesson-1")
    tab.do(solution(1), "#check", "Passed!")
    tab.page.click("#restart")
    tab.answer("yes")
    tab.wait_for("#status", CHANGED)

    tab.do(solution(1), "#check", "Checking")
    tab.write("broken(")
    tab.page.wait_for_timeout(3000)
    assert CHANGED in tab.page.inner_text("#status")

    tab.do("print('here')\n1 / 0", "#run", "ZeroDivisionError")
    tab.wait_for("#console", "here")
    tab.write("pass")
    assert (tab.marked(), tab.page.inner_text("#console")) == ([], "")

    tab.do("print('in')\n9**9**9", "#run", "Running")
    tab.wait_for("#console", "in")
    tab.page.keyboard.press("Enter")
    tab.wait_for("#notice", "not answering")
    tab.write("pass")
    assert tab.page.is_hidden("#notice")
    assert tab.page.is_disabled("#stop")
    assert tab.page.get_attribute("#unit-1 .power-switch", "aria-checked") == "false"


def test_what_comes_before_a_long_calculation_is_shown(tab):
    source = START + "unit.write('Thinking')\nunit.light(0, 0, RED)\nprint('one', end='')\n9**9**9"
    tab.do(source, "#run", "Running")
    tab.wait_for("#console", "one")
    tab.wait_for("#unit-1 .words", "Thinking")
    assert tab.page.evaluate("units.some(({ lights }) => lights?.colours[lights.own[0]][0])")
    tab.do("def choose_shot(view):\n    print('two')\n    9**9**9", "#measure", "Measuring")
    tab.wait_for("#console", "two")


@pytest.mark.parametrize(
    ("before", "pasted", "mended"),
    [
        ("", "for i in range(2):\r\n\tprint(i)", "for i in range(2):\n    print(i)"),
        ("", "print(\u201cahoy\u201d, \u2018a\u2019)", "print(\"ahoy\", 'a')"),
        ("", "x\u00a0= 3 \u2013 1\u200b \u00d7 2\uff1a", "x = 3 - 1 * 2:"),
        ("", 'print(\u2018it\u2019s\u2019, "no\u201d)', "print('it\u2019s', \"no\")"),
        ("", "\u201c\u201d\u201dA \u2013 B\u201d\u201d\u201d", '"""A \u2013 B"""'),
        ("", 'print("\u201cHi\u201d \u2013\t\\"")  # \u2018so\u2019', None),
        ("print('", "Jo\u2019s \u2013 \U0001f6a2", None),
    ],
)
def test_pasted_typography_is_mended_but_for_that_in_strings(tab, before, pasted, mended):
    tab.write(before or " ")
    tab.page.keyboard.press("End" if before else "Backspace")
    tab.page.evaluate("text => ace.edit('editor').onPaste(text)", pasted)
    assert tab.code() == before + (mended or pasted)


def test_every_label_can_be_read_on_a_chromebook(tab):
    sizes = """() => [...document.querySelectorAll("main *")]
      .filter((e) => e.checkVisibility() && [...e.childNodes].some((n) => n.data?.trim()))
      .filter((e) => !e.matches(".words"))
      .map((e) => parseFloat(getComputedStyle(e).fontSize))"""
    for number in (1, 4):
        tab.go(f"#lesson-{number}")
        assert min(tab.page.evaluate(sizes)) >= 10


def test_a_print_has_the_whole_worksheet_and_the_whole_program(tab):
    tab.go("#lesson-3")
    lines = [f"square_{n} = {n}" for n in range(150)]
    tab.write("\n".join(lines))
    words = tab.printed()
    assert [line for line in lines if line not in words] == []
    ending = tab.page.inner_text("#sheet").split()[-6:]
    assert "".join(ending) in words.replace(" ", "")
