import pytest

WAIT = "    if pressed != was_pressed:\n        time.sleep(0.02)\n"
COUNT = 'print("Presses:", presses)'
START = """
import time, board, neopixel
from digitalio import *
a = DigitalInOut(board.GP10)
a.switch_to_input(Pull.UP)
strip = neopixel.NeoPixel(board.GP16, 1, brightness=0.2)
print("Lesson 7, on GP10")
n = 0
"""
RIGHT = {
    "loops that wait, and a count on release": START
    + """
while True:
    while a.value:
        time.sleep(0.002)
    strip.fill((0, 0, 255))
    time.sleep(0.01)
    while not a.value:
        time.sleep(0.002)
    strip.fill(0)
    n += 1
    print(n, "press" if n == 1 else "presses")
    time.sleep(0.01)
""",
    "a clock, and the bounces printed too": START
    + """
raw = steady = True
since = flips = 0
while True:
    time.sleep(0.001)
    if a.value != raw:
        raw, since, flips = not raw, time.monotonic(), flips + 1
    if raw != steady and time.monotonic() - since > 0.015:
        steady = raw
        strip[0] = (0, 0, 0) if steady else (200, 0, 0)
        n += not steady
        print(f"{since:.2f}s: {flips} flips, {n} presses")
""",
    "looking only every 20 ms": {WAIT: "", "0.001": "0.02"},
}
WRONG = {
    "no pull": ({"digitalio.Pull.UP": "None"}, "1: With A up, the LED does not stay the same"),
    "a pull-down": ({"Pull.UP": "Pull.DOWN"}, "1: The LED should be one way"),
    "high taken for pressed": (
        {"not button.value": "button.value"},
        "2: The LED is lit while A is up",
    ),
    "nothing printed": ({COUNT: "pass"}, "3: I pressed A, but your program printed no number"),
    "counting all through a hold": (
        {"if pressed and not was_pressed:": "if pressed:", COUNT: COUNT + "; time.sleep(0.3)"},
        "3: A short press added 1 to the count, and holding A for 2.5 seconds added 9",
    ),
    "no wait": ({WAIT: ""}, "4: After 1 press your count was"),
    "a wait only after a press": (
        {"pressed != was_pressed": "pressed and not was_pressed"},
        "4: After 1 press your count was 2",
    ),
    "seconds for milliseconds": ({"0.02": "5"}, "1: line 34: time.sleep(5) waits 5 whole seconds"),
    "too long a wait": ({"0.02": "0.2"}, "4: After 1 press your count was 1, and after 9 it was"),
}


@pytest.mark.parametrize("program", RIGHT.values(), ids=RIGHT)
def test_a_right_program_passes_however_it_is_written(first_fault, program):
    assert first_fault(7, program) is None


@pytest.mark.parametrize(("program", "fault"), WRONG.values(), ids=WRONG)
@pytest.mark.sampled
def test_a_wrong_program_is_told_what_is_wrong(first_fault, program, fault):
    assert first_fault(7, program).startswith(fault)
