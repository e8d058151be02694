"""Settings, panels and the wizard under real CircuitPython. Slow, and they need the firmware."""

import pytest

from battleship_sim import firmware
from battleship_sim.board.wiring import GRIDS, parse_wiring
from support.builder import Builder
from support.emulator import rig, why_unavailable

pytestmark = pytest.mark.skipif(bool(why_unavailable()), reason=why_unavailable())
BOOT_MS = 12_000


def picture(units, wiring, grid):
    look = units.do("look 1")
    wires = {
        wiring.pins[name]: bytes.fromhex("".join(c[2:4] + c[:2] + c[4:] for c in look[name]))
        for name in GRIDS
    }
    return wiring.picture(grid, wires)


def to_menu(units):
    """Put away the notices, and give them."""
    for _ in range(20):
        if "Play computer" in units.text(1):
            return " ".join(units.console[1])
        units.press(1, "a")
        units.wait(400)
    raise AssertionError(units.console[1])


def test_bad_pins_are_named_and_the_unit_still_starts():
    lines = ('PIN_SDA = "GP26_A0"', "PIN_A = A2", "PIN_B = GP28", "MUTE = \u201cmaybe\u201d")
    text = "\n".join("BATTLESHIP_" + line for line in lines) + "\nBRIGHTNES = 10\nPANEL_SIZE = 8"
    with rig(files={"settings.toml": text.encode("utf-16")}) as units:
        units.expect(1, "line 4: BATTLESHIP_MUTE must be", BOOT_MS)
        said = to_menu(units)
    for notice in ("are not a pair", "are the same pin", "BRIGHTNES is not a setting"):
        assert notice in said


def test_parts_that_the_chip_refuses_fall_back_or_are_left_out():
    busy = b"import board, digitalio\n"
    for number in (0, 2, 17, 18, 20):
        busy += b"busy_%d = digitalio.DigitalInOut(board.GP%d)\n" % (number, number)
    settings = b"PIN_A = GP20\nPIN_SDA = GP2\nPIN_SCL = GP3\n"
    code = busy + (firmware.ROOT / "code.py").read_bytes()
    with rig(files={"settings.toml": settings, "code.py": code}) as units:
        units.expect(1, "refused PIN_A GP20", BOOT_MS)
        said = to_menu(units)
    assert (said.count("Using the usual pins"), said.count("Going on without")) == (2, 3)


@pytest.mark.parametrize("size", ["8x8", "16x10"])
def test_a_unit_fires_on_ready_made_panels_within_usb_power(size):
    wiring = parse_wiring(f"size={size}")
    settings = f"BATTLESHIP_PANEL_WIDTH = {wiring.width}\nBATTLESHIP_PANEL_HEIGHT = {wiring.height}"
    with rig(files={"settings.toml": settings.encode()}) as units:
        units.expect(1, "Play computer", BOOT_MS)
        while "1:" not in [shot[0] for shot in units.shots()]:
            assert units.now < 30_000, units.text(1)
            units.press(1, "a")
            units.wait(800)
        units.press(1, "down right")
        units.wait(1500)
        assert len(units.do("look 1")["target"]) == wiring.width * wiring.height
        red, green, blue = wiring.squares(picture(units, wiring, "target"))[0]
        assert red > green == blue == 0 or red == green == blue > 0
        assert units.do("stats 1")["peak_led_ma"] <= 425


def test_the_wizard_works_out_chained_panels_and_they_outlast_the_power():
    wiring = parse_wiring("size=8x9,chain,zigzag=no")
    builder = Builder(wiring, None)
    with rig() as units:
        builder.lights = lambda grid: {
            divmod(place, wiring.width): ("red", "green", "blue")[rgb.index(max(rgb))]
            for place, rgb in enumerate(picture(units, wiring, grid))
            if any(rgb)
        }
        units.do("hold 1 b")
        units.do("cable loop")
        units.expect(1, "SET-UP WIZARD", BOOT_MS)
        units.do("release 1 b")
        for buttons in ("a", "up down left right a b", "down a", "a"):
            units.wait(400)
            units.press(1, buttons)
        units.expect(1, "both work", 5000)
        units.press(1, "a")
        while "Keep this wiring" not in (words := " ".join(units.text(1).split())):
            assert units.now < 60_000, words
            question, _, answer = words.partition(" A: ok")[0].partition(" > ")
            if answer:
                right = not answer.startswith("(use") and builder.agrees(question, answer)
                units.press(1, "a" if right else "down")
            units.wait(250)
        units.press(1, "down a")
        units.expect(1, "Play computer", BOOT_MS)
        units.do("power 1 off")
        units.do("power 1 on")
        units.expect(1, "Play computer", BOOT_MS)
        assert len(units.do("look 1")["own"]) == 2 * 8 * 9
