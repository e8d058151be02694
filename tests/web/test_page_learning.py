"""What helps a pupil in the page: examples, hints, Help, Watch and their earlier code."""

from battleship_sim.classroom.lessons import Lesson
from support.classes import solution
from support.webpage import CHROMEBOOK, Tab


def test_the_example_runs_by_itself_and_hints_open_one_at_a_time(tab):
    page = tab.page
    tab.go("#lesson-2b")
    hints = page.locator("#sheet ol > li").first.locator("p")
    assert [hint.is_visible() for hint in hints.all()] == [True, False, False]
    page.click("#sheet summary")
    page.click("text=Open this example")
    tab.wait_for("#status", "example2b.py")
    assert (tab.code(), page.is_visible("#check")) == (Lesson("2b").example, False)
    tab.do("print('mine')", "#run", "has ended")
    page.click("#work-tab")
    tab.wait_for("#status", "lesson2b.py")
    assert tab.code() == Lesson("2b").starter.read_text("utf-8")
    assert [hint.is_visible() for hint in hints.all()] == [True, True, False]
    assert "1.2 Your function must work for any square" in tab.printed()


def test_help_inserts_an_example_and_names_are_completed(tab):
    page = tab.page
    tab.write("pad = Handheld()\nwhile True:")
    page.click("#helper")
    page.click("#help summary:has-text('unit.size')")
    page.click("#help details[open] button")
    assert tab.code().endswith(
        "True:\n    for column in range(unit.size):\n        unit.light(0, column, RED)"
    )
    page.keyboard.type("\npad.wa", delay=40)
    tab.wait_for(".ace_tooltip", "Wait for a press")
    page.keyboard.press("Enter")
    page.keyboard.type(" # pad.li\nx = RED\ny", delay=40)
    assert tab.code().split()[-7:] == ["pad.wait_for_button()", "#", "pad.li", "x", "=", "RED", "y"]
    page.click("#helper")
    page.hover("#unit-1 .target canvas", position={"x": 3, "y": 25})
    assert page.inner_text("#pointed") == "row 1, column 0\nsquare 10"


def test_a_bots_game_is_stepped_through_and_an_error_shows_its_moment(tab):
    page = tab.page
    bot = (
        "def choose_shot(view):\n"
        "    print(len(view.untried), '<b>left</b>')\n"
        "    view.draw(list(range(100)))\n"
        "    return view.untried[0]"
    )

    def moment():
        tried = page.locator("#film .fired i:is(.miss, .hit, .sunk)").count()
        return page.inner_text("#film h2"), tried, page.inner_text("#film pre").strip()

    tab.do(bot, "#watch", "Game 1")
    for button in ("on", "on", "on", "back"):
        page.click(f"#film-{button}")
    assert moment() == ("Shot 3", 2, "98 <b>left</b>")
    assert page.locator("#film .fired i").all_inner_texts()[:4] == ["", "", "2", "3"]
    page.click("#film-start")
    page.click("#film-play")
    tab.wait_for("#film h2", "Shot 2")
    tab.do(bot + " % 5", "#measure", "already tried")
    assert moment() == ("Shot 6", 5, "95 <b>left</b>")
    assert page.inner_text("#film p") == "It chose 0 (A1): already tried."
    for width in (1024, CHROMEBOOK["width"]):
        page.set_viewport_size({**CHROMEBOOK, "width": width})
        assert page.evaluate("film.scrollHeight <= film.clientHeight")
    tab.write(bot)
    assert page.is_hidden("#film")


def test_lesson_9_offers_a_pupils_own_functions(context, built):
    tab = Tab(context, built.as_uri() + "#lesson-9").opened()
    tab.page.click("#borrow")
    tab.wait_for("#notice", "None of your earlier lessons")
    tab.go("#lesson-2b")
    tab.write(solution("2b"))
    assert tab.page.is_hidden("#borrow")
    tab.go("#lesson-9")
    for _ in range(4):
        tab.page.click("#borrow")
        tab.answer("yes")
    tab.page.click("#check")
    assert "Task 1, done" in tab.wait_for("#status", "1 of 5")
    assert tab.is_sound_and_alone()
