import zlib
from pathlib import Path

import pytest

from battleship.settings.choices import LED_KINDS
from battleship_sim.board.messages import Boot, Step
from battleship_sim.board.power import run
from support.in_process import play

START = "from battleship.handheld import *\nunit = Handheld()\n"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ('unit.light("3", "6", RED)', 'row must be a number, not the text "3"'),
        ("unit.light(6 / 2, 6, RED)", "row must be a whole number, not 3.0: divide with //"),
        ("unit.light(3, None, RED)", "column must be a number, not None"),
        ("unit.light(RED, 3, 6)", "row must be a number, not (24, 0, 0)"),
        ("unit.light(3, 10, RED)", "row 3, column 10 is off the grid"),
        ('unit.light(3, 6, "RED")', 'like RED. This is the text "RED"'),
        ("unit.light(3, 6, (24 / 2, 0, 0))", "red must be a whole number, not 12.0"),
        ("unit.light(3, 6, (0, 0, 256))", "blue must be from 0 to 255, not 256"),
        ('unit.light(3, 6, RED, "Own")', 'not the text "Own"'),
        ('unit.beep("C")', 'pitch must be a number, not the text "C"'),
        ("unit.beep(440, -1)", "seconds must be 0 or more, not -1"),
        ("unit.sleep(unit.button)", "a function, with no ()"),
        ("Handheld()", "there is a Handheld already"),
    ],
)
def test_a_mistake_is_named_at_the_pupils_own_line(call, cause):
    error = play(START + call).error
    assert error.startswith("mine.py line 3: ValueError")
    assert cause in error


def test_a_pitch_may_have_a_fraction_and_a_colour_may_be_a_list():
    outputs = play(START + "unit.light(0, 0, [0, 0, 24])\nunit.beep(261.63, 5)")
    assert (outputs.error, outputs.pitch) == ("", 262)
    assert outputs.picture("own")[0][2] > 0


# Faint colours, then enough bright ones to reach the limiter, and back down a square at a time.
LIGHT_SHOW = """
for n in range(60):
    unit.light(n // 10, n % 10, (n % 5, n % 3, n), "target")
for n in range(30):
    unit.light(n // 10, n % 10, (255 - n, 8 * n, 1), ("own", "target")[n % 2])
for n in range(60):
    unit.light(n // 10, n % 10, OFF)
    unit.light(n // 10, n % 10, OFF, "target")
unit.light(9, 9, WHITE)
unit.clear()
"""


def checksum_of_frames(settings):
    Path("settings.toml").write_text(settings)
    Path("mine.py").write_text(START + LIGHT_SHOW)
    sent = []

    def host(report):
        assert not report.fault
        sent.extend(pin.encode() + data for _, pin, data in report.frames)
        return Step(report.now + 100)

    run(Boot([Path("mine.py")], seed="1"), host)
    return zlib.crc32(b"".join(sent))


@pytest.mark.parametrize("kind", LED_KINDS)
@pytest.mark.parametrize(
    ("settings", "released"),
    [
        ("", 0xA00E33A6),
        ("SUPPLY_MA = 300\nCHAIN = yes\nOWN_ORDER = RGB", 0xF226C82E),
        ("SUPPLY_MA = 2000\nBRIGHTNESS = 10", 0xDDA35D86),
        ("PANEL_SIZE = 16", 0x0C176AC9),
    ],
)
@pytest.mark.sampled
def test_a_program_sends_the_frames_that_it_always_has_on_any_kind_of_led(settings, released, kind):
    """The checksums are from the firmware before it knew of kinds. Pupils' programs rely on it."""
    assert checksum_of_frames(f"{settings}\nLED_KIND = {kind}") == released


@pytest.mark.parametrize(("settings", "size", "warnings"), [("", 10, 0), ("PANEL_SIZE = 8", 8, 1)])
def test_a_unit_knows_its_size_and_says_once_if_a_square_is_beyond_it(settings, size, warnings):
    Path("settings.toml").write_text(settings)
    outputs = play(START + "print(unit.size)\nunit.light(9, 9, RED)\nunit.light(0, 8, RED)")
    assert (outputs.error, int(outputs.console.split()[0])) == ("", size)
    assert outputs.console.count("cannot light: unit.size is only 8") == warnings


def test_a_bot_can_be_given_a_view_of_a_programs_own_game():
    program = """
fleet = [[0, 1, 2], [45, 55], [70]]
view = unit.view_of(fleet, [7, 1, 45, 55])
view.draw([0] * 100)
print(view.hits, view.afloat, view.fleet, tuple(view.last), len(view.untried))
print([view.state(square) for square in (7, 1, 45, 0)], unit.view_of(fleet, []).last)
unit.view_of([7, 1], fleet)
"""
    outputs = play(START + program)
    assert outputs.console.splitlines()[:2] == [
        "[1] [3, 1] [3, 2, 1] (55, 'sunk', 2) 96",
        "['miss', 'hit', 'sunk', 'untried'] None",
    ]
    assert "a fleet is a list of ships" in outputs.error
