from pathlib import Path

import pytest

from battleship_sim.board.messages import Boot, Step
from battleship_sim.board.power import run

PIN = """
import time, board, digitalio
pin = digitalio.DigitalInOut(board.GP10)
pin.switch_to_input(pull={})
last = None
while True:
    level = pin.value
    if level != last:
        print(round(time.monotonic() * 1000), int(level))
    last = level
"""
KEYS = """
import board, keypad
keys = keypad.Keys([board.GP10], value_when_pressed=False, pull=True, {})
while True:
    event = keys.events.get()
    if event:
        print(0, int(event.released))
"""


def changes(source, down=range(300, 600)):
    """Run a program for 900 ms, with A down for part of it. Give the pairs that it prints."""
    Path("mine.py").write_text(source)
    steps = (Step(now + 1, frozenset(["a"] * (now in down))) for now in range(900))
    printed = []

    def host(report):
        assert not report.fault
        printed.append(report.console)
        return next(steps, None)

    run(Boot([Path("mine.py")], seed="1"), host)
    return [tuple(map(int, line.split())) for line in "".join(printed).splitlines()]


def test_a_pulled_up_pin_bounces_for_under_5_ms_at_a_press_and_at_a_release():
    start, *seen = changes(PIN.format("digitalio.Pull.UP"))
    press = [level for now, level in seen if 300 <= now <= 305]
    release = [level for now, level in seen if 600 <= now <= 605]
    assert (start[1], press[:3], press[-1]) == (1, [0, 1, 0], 0)
    assert (release[:3], release[-1]) == ([1, 0, 1], 1)
    assert len(press + release) == len(seen)


def test_a_pin_with_no_pull_wanders_unless_its_button_is_down():
    seen = changes(PIN.format("None"))
    assert len([now for now, _ in seen if not 300 <= now <= 605]) > 3
    assert not [now for now, _ in seen if 305 < now < 600]


@pytest.mark.parametrize(("pull", "down"), [("DOWN", range(300, 600)), ("UP", range(900))])
@pytest.mark.sampled
def test_a_pin_stays_low_if_it_is_pulled_down_or_held_from_power_on(pull, down):
    assert [level for _, level in changes(PIN.format("digitalio.Pull." + pull), down)] == [0]


def test_a_quick_key_scan_sees_a_worn_button_chatter():
    seen = changes(KEYS.format("interval=0.002"))
    assert len(seen) > 2
    assert seen == [(0, 0), (0, 1)] * (len(seen) // 2)


@pytest.mark.parametrize("options", ["", "interval=0.005, debounce_threshold=4"])
def test_a_slow_or_a_wary_key_scan_sees_one_press_and_one_release(options):
    assert changes(KEYS.format(options)) == [(0, 0), (0, 1)]
