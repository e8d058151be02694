"""The unit that runs in a worker, under a page whose clock is made up."""

import gc
import random
import re

import pytest

from battleship_sim.web.inside.serve import obey

START = "from battleship.handheld import *\nunit = Handheld()\n"


class FakePage:
    def __init__(self, orders, until):
        self.now, self.waits, self.news = 0, 0, []
        self.orders = [*orders, (until, {"kind": "stop"})]

    def clock(self):
        return self.now

    def wait(self, milliseconds):
        self.waits += 1
        self.now = max(self.now, min(self.now + milliseconds, self.orders[0][0]))
        due = [order for at, order in self.orders if at <= self.now]
        del self.orders[: len(due)]
        return due

    def post(self, news):
        self.news.append((self.now, news))

    def all(self, part):
        return [(at, news[part]) for at, news in self.news if part in news]

    def last(self, part):
        return self.all(part)[-1][1]

    @property
    def printed(self):
        return "".join(text for _, text in self.all("console"))


def run(source=None, orders=(), until=1500, **more):
    page = FakePage(orders, until)
    program = source and {"name": "mine.py", "source": source}
    job = {"kind": "run", "program": program, "bot": None, "save": "", "covered": False, "speed": 1}
    obey(page, job | more)
    return page


def press(at, button, milliseconds=0):
    order = {"kind": "button", "button": button}
    return [(at, order | {"down": True}), (at + milliseconds, order | {"down": False})]


def test_presses_that_come_all_at_once_are_all_seen():
    orders = press(900, "a") + press(900, "a") + press(900, "up")
    assert run(START + "while True: print(unit.wait_for_button())", orders).printed == "a\na\nup\n"


def test_a_beep_is_heard_on_time_and_for_its_whole_length():
    page = run(START + "print('go')\nunit.sleep(1)\nunit.beep(440, 0.2)\nunit.sleep(9)", until=2500)
    (began, _), (on, pitch), (off, _) = page.all("console")[0], *page.all("pitch")[1:]
    assert (on - began, off - on, pitch) == pytest.approx((1000, 200, 440), abs=20)


def test_an_idle_game_seldom_wakes_and_still_answers_at_once():
    page = run(None, press(6000, "down", 80), until=6200)
    assert page.waits < 200  # of 600 steps
    (down, _), (up, _) = page.all("down")[1:]
    assert (down, up) == pytest.approx((6000, 6080), abs=40)


def test_a_bot_is_the_computer_without_being_chosen():
    bot = "def choose_shot(view):\n    print('my turn')\n    return view.untried[0]"
    orders = [order for at in range(1000, 7000, 500) for order in press(at, "a")]
    assert "my turn" in run(None, orders, 7000, bot={"name": "mine.py", "source": bot}).printed


def test_a_damaged_save_gives_a_new_unit():
    assert "Play computer" in run(save="not a save").last("words")


def test_bytes_cross_the_cable_both_ways():
    echo = START + "while True:\n    line = unit.receive()\n    if line: unit.send(line + '!')"
    page = run(echo, [(900, {"kind": "cable", "bytes": b"hi\n".hex()})])
    assert bytes.fromhex(page.last("sent")) == b"hi!\n"


@pytest.mark.exhaustive
def test_game_after_game_leaves_nothing_behind():
    def count():
        gc.collect()
        counts.append(len(gc.get_objects()))

    counts, page = [], FakePage([], 0)
    resign = [("b", 700), ("up", 0), ("up", 0), ("a", 0), ("down", 0), ("a", 0)]
    moves = [("a", 0)] * 5 + (resign + [("a", 0)] * 6) * 5
    page.orders = [o for at, (b, ms) in enumerate(moves, 1) for o in press(1000 * at, b, ms)]
    page.orders.append((1000 * len(moves) + 1000, {"kind": "stop"}))
    page.post = lambda news: "winner: " in news.get("console", "") and count()
    job = {"kind": "run", "program": None, "bot": None, "save": "", "covered": False, "speed": 1}
    obey(page, job)
    assert len(counts) == 5
    assert counts[-1] - counts[1] < 200  # one copy of the firmware is thousands


def test_the_cover_hides_ships_and_not_hits():
    source = START + "unit.light(0, 0, BLUE)\nunit.light(0, 1, RED)\nunit.sleep(9)"
    page = run(source, [(1000, {"kind": "cover", "covered": True})])
    before, after = (
        [any(lights["colours"][colour]) for colour in lights["own"][:2]]
        for _, lights in page.all("lights")[-2:]
    )
    assert (before, after) == ([True, True], [False, True])


def test_an_error_and_python_that_a_board_lacks_come_with_their_lines():
    page = run("import random\nrandom.shuffle([])\n1 / 0")
    assert (page.last("error")["line"], page.last("lacks")[0]["line"]) == (3, 2)
    assert "ZeroDivisionError" in page.last("error")["words"]


@pytest.mark.parametrize(
    "source",
    [
        START + "unit.light(10, 0, RED)",
        "import random\ntry:\n    random.choice([])\nexcept IndexError:\n    1 / 0",
        "x = (",
        "import neopixel\nneopixel.NeoPixel(None, 1)",
    ],
)
def test_a_traceback_names_the_pupils_file_and_no_other(source):
    assert set(re.findall(r'File "(.*?)"', run(source).printed)) == {"mine.py"}


def test_the_words_given_to_exit_are_shown():
    assert run("import sys\nsys.exit('Game over')").printed == "Game over\n"
    assert run("import sys\nsys.exit(1)").printed == ""


def test_a_flood_of_prints_is_passed_on_in_batches():
    page = run("for n in range(50_000): print()")
    assert (len(page.printed), len(page.all("console")) < 1500) == (50_000, True)


def test_a_slip_in_one_run_does_not_last_into_the_next():
    choice = random.choice
    assert run("import random\nrandom.choice = 3\nprint(random.choice)").printed == "3\n"
    assert random.choice is choice
