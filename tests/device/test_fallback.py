"""Pins that pass the settings file's checks, on a simulated chip that still refuses them."""

import pytest

from battleship_sim import firmware
from support.driver import simulator


def said(units):
    """Put away the notices, and give them."""
    for _ in range(12):
        if "Play computer" not in units.text(1):
            units.press(1, "a")
            units.wait(800)
    units.expect(1, "Play computer")
    return " ".join(units.console[1])


def start(drive, settings, busy):
    (drive / "settings.toml").write_text(settings)
    claim = f"import board, digitalio\nfor name in {busy}:\n"
    claim += "    digitalio.DigitalInOut(getattr(board, name))\n"
    (drive / "busy.py").write_text(claim + (firmware.ROOT / "code.py").read_text())
    usual = "pin-up=GP6,pin-own=GP16,pin-sda=GP4,pin-scl=GP5"
    return simulator(drive, wiring=usual, code=drive / "busy.py")


def test_every_refused_part_goes_back_to_its_usual_pins_and_says_so(tmp_path):
    moved = {"UP": 20, "OWN": 21, "BUZZER": 22, "TX": 12, "SDA": 2, "SCL": 3}
    settings = "".join(f"PIN_{name} = GP{number}\n" for name, number in moved.items())
    with start(tmp_path, settings, [f"GP{number}" for number in moved.values()]) as units:
        notices = said(units)
        assert all(f"PIN_{name} GP{number}" in notices for name, number in moved.items())
        assert notices.count("Using the usual pins") == 5
        assert any(map(any, units.grid(1, "own")))


@pytest.mark.exhaustive
def test_a_part_with_nowhere_to_go_is_left_out(tmp_path):
    with start(tmp_path, "", ["GP0", "GP17", "GP18"]) as units:
        assert said(units).count("Going on without") == 3
        units.play("Play computer", until=lambda: len(units.shots()) > 1)
