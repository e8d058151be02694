import pytest

LED = "1 + 20 * sum(colour) / 255"
DIM = "(int(red * level), int(green * level), int(blue * level))"
OWN_WAY = """
from battleship.handheld import *
def led_ma(c):
    r, g, b = c
    return round(1 + r / 12.75 + g / 12.75 + b / 12.75, 1)
unit_ma = lambda cs: 75 + sum(map(led_ma, cs))
def brightness(cs, most):
    light = unit_ma(cs) - 75 - len(cs)
    return round(max(0, min(1, (most - 75 - len(cs)) / light)), 3) if light else 1
pad = Handheld()
flag = [(0, 90, 255)] * 20
level = brightness(flag + [OFF] * 180, 350)
for n, colour in enumerate(flag):
    pad.light(n // 2, n % 10, tuple(int(level * c) for c in colour), "target" if n % 2 else "own")
"""
RIGHT = {
    "another picture, over both grids, in a program that ends": OWN_WAY,
    "rounding to the nearest": {"int(red": "round(red", "int(g": "round(g", "int(b": "round(b"},
    "8x8 panels and another budget": {"LEDS = 200": "LEDS = 128", "= 350": "= 400"},
}
WRONG = {
    "no dark current": (
        {LED: "20 * sum(colour) / 255"},
        "1: line 10: led_ma((0, 0, 0)) gave 0.0, not 1",
    ),
    "whole-number division": (
        {LED: "1 + 20 * (sum(colour) // 255)"},
        "1: line 10: led_ma((51, 0, 0))",
    ),
    "only red": ({"sum(colour)": "colour[0]"}, "1: line 10: led_ma((0, 255, 0)) gave 1.0, not 21"),
    "no board": ({"total = 75": "total = 0"}, "2: line 15: unit_ma([(0, 0, 0)]) gave 1.0, not 76"),
    "dimming the dark current": (
        {"spare / wanted": "budget / unit_ma(colours)"},
        "3: line 23: bright",
    ),
    "brighter than full": (
        {"wanted <= spare": "wanted == 0"},
        "3: line 23: brightness([(255, 0, 0), (0",
    ),
    "less than nothing": ({"spare <= 0": "False"}, "3: line 23: brightness("),
    "not dimmed": ({DIM: "(red, green, blue)"}, "4: The unit takes 49"),
    "only the lit LEDs reckoned": (
        {"brightness(colours, BUDGET_MA)": "brightness(PICTURE, 350)"},
        "4: The unit takes",
    ),
    "int too soon": (
        {"= brightness(colours, BUDGET_MA)": "= int(brightness(colours, 350))"},
        "4: No LED lights",
    ),
    "a guess": ({"= brightness(colours, BUDGET_MA)": "= 0.1"}, "4: The picture stays as bright"),
    "no int": ({DIM: "(red * level, green * level, blue * level)"}, "4: line 45: ValueError"),
}


@pytest.mark.parametrize("program", RIGHT.values(), ids=RIGHT)
@pytest.mark.sampled
def test_a_right_program_passes_however_it_is_written(first_fault, program):
    assert first_fault(8, program) is None


@pytest.mark.parametrize(("program", "fault"), WRONG.values(), ids=WRONG)
@pytest.mark.sampled
def test_a_wrong_program_is_told_what_is_wrong(first_fault, program, fault):
    assert first_fault(8, program).startswith(fault)
