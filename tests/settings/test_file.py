import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battleship.settings import chosen
from battleship.settings.choices import CHOICES, MENU_ONLY
from battleship.settings.file import parse
from battleship.settings.values import Settings
from battleship.storage.journal import Journal
from battleship_sim import firmware
from battleship_sim.board.flash import Flash
from battleship_sim.board.pins import GPIO
from battleship_sim.board.wiring import PICO_PIN_NAMES

SHIPPED = (firmware.ROOT / "settings.toml").read_text()
CHANGED = 'BATTLESHIP_EDITION = "sea-battle"\nBATTLESHIP_BRIGHTNESS = 20\nBATTLESHIP_MUTE = "yes"\n'


def read(text):
    return parse(text if isinstance(text, bytes) else text.encode(), PICO_PIN_NAMES)


def test_the_shipped_file_has_every_key_at_its_default():
    found, problems = read(SHIPPED)
    assert not problems
    assert all(value == getattr(Settings, name) for name, value in found.items())
    menu_only = [name for name, _ in CHOICES[:MENU_ONLY]]
    for name in vars(Settings).keys() - {
        *menu_only,
        "panel",
        "set_panel",
        "game_name",
        "panel_size",
    }:
        assert name[0] == "_" or f"BATTLESHIP_{name.upper()} =" in SHIPPED


@pytest.mark.parametrize(
    "data",
    [
        CHANGED.encode("utf-8-sig"),
        CHANGED.encode("utf-16"),
        CHANGED.encode("utf-16-be"),
        CHANGED.replace("\n", "\r\n"),
        CHANGED.replace("\n", "\r"),
        CHANGED.replace('"', "'"),
        CHANGED.replace('"', ""),
        CHANGED.replace('"', "\u201c"),
        CHANGED.replace('"', "\u201d").encode("cp1252"),
        CHANGED.replace('"', "\u2019").replace("-", "\u2013").encode("utf-16"),
        CHANGED.replace(" ", "\u00a0"),
        CHANGED.lower(),
        CHANGED.upper(),
        CHANGED.replace('"yes"', "true"),
        CHANGED.replace('"yes"', "True  # caf\u00e9"),
        CHANGED.replace('"yes"', "1"),
        CHANGED.replace("20", "0.2"),
        CHANGED.replace("20", '"20%"'),
        CHANGED.replace(" =", ":"),
        "[table]\nCIRCUITPY_WIFI_SSID = 'a=b'\nBATTERY_PIN = 3\n" + CHANGED,
        SHIPPED + CHANGED,
        CHANGED + SHIPPED,
        CHANGED + SHIPPED.lower(),
        CHANGED.replace("BATTLESHIP_", ""),
        "[battleship]\n" + CHANGED.replace("BATTLESHIP_", "").lower(),
    ],
)
def test_the_file_is_read_as_people_save_it(data):
    assert read(data) == ({"edition": "sea-battle", "brightness": 20, "mute": True}, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("BATTLESHIP_BRIGHTNES = 20", "BATTLESHIP_BRIGHTNES is not a setting"),
        ("BATLESHIP_MUTE = 1", "BATLESHIP_MUTE is not a setting"),
        ("BATTLESHIP_BRIGHTNESS = 500", "must be 10 to 100"),
        ("BATTLESHIP_BRIGHTNESS = -20", "must be 10 to 100"),
        ("BATTLESHIP_BRIGHTNESS = nan.", "must be 10 to 100"),
        ("BATTLESHIP_BRIGHTNESS =", "must be 10 to 100"),
        ("BATTLESHIP_SUPPLY_MA = 2.5", "must be 100 to 10000"),
        ("BATTLESHIP_THEME = pink", "must be classic or colour-blind"),
        ("BATTLESHIP_MUTE yes", "has no = and value"),
        ("BATTLESHIP_PIN_A = GP99", "must be a pin"),
        ("BATTLESHIP_PIN_A = GP11", "are the same pin"),
        ("BATTLESHIP_PIN_TX = GP2", "are not a pair"),
        ("BATTLESHIP_PIN_SCL = GP3", "are not a pair"),
        ('BATTLESHIP_PIN_SDA = "GP26_A0"', "are not a pair on this chip. Using GP4 and GP5."),
        ("BATTLESHIP_PANEL_WIDTH = 7", "BATTLESHIP_PANEL_WIDTH must be 8 to 32, not 7"),
        ("BATTLESHIP_PANEL_SIZE = 64", "must be 8 to 32, not 64"),
        ("BATTLESHIP_LED_DARK_UA = 0.35", "must be 0 to 5000, not 0.35"),
        ("BATTLESHIP_CHAIN = maybe", "must be yes or no, not maybe"),
        ("BRIGHTNESS = 5", "BRIGHTNESS must be 10 to 100"),
        ("BRIGHTNES = 20", "BRIGHTNES is not a setting"),
        ("PANEL_WIDHT = 8", "PANEL_WIDHT is not a setting"),
        ("BRIGHTNESS 20", "has no = and value"),
    ],
)
def test_a_line_that_cannot_be_used_is_named_and_the_default_stands(line, cause):
    found, [problem] = read("# a comment\r\n" + line)
    assert found == {}
    assert problem.startswith("settings.toml line 2: ")
    assert cause in problem


@pytest.mark.parametrize(
    "text",
    [
        "BRIGHTNESS = 40\nBRIGHTNESS = 60",
        "BATTLESHIP_BRIGHTNESS = 40\nBATTLESHIP_BRIGHTNESS = 100",
        "BATTLESHIP_BRIGHTNESS = 100\nBATTLESHIP_BRIGHTNESS = 40",
        SHIPPED.replace("BRIGHTNESS = 100", "BRIGHTNESS = 40") + "BATTLESHIP_BRIGHTNESS = 100",
    ],
)
def test_a_key_that_was_typed_twice_is_named_even_if_one_value_is_the_default(text):
    found, [problem] = read(text)
    assert found == {"brightness": 40}
    assert f"line {len(text.splitlines())}: " in problem
    assert problem.endswith("BRIGHTNESS is set twice")


def test_pins_can_be_moved():
    text = "BATTLESHIP_PIN_TX = gp12\nBATTLESHIP_PIN_RX = 13"
    assert read(text) == ({"pin_tx": "GP12", "pin_rx": "GP13"}, [])


def test_a_pin_may_go_by_any_of_its_names_and_they_hide_no_clash():
    moved = {"pin_sda": "GP26", "pin_scl": "GP27", "pin_a": "GP25", "pin_b": "GP2"}
    assert read("PIN_SDA = GP26_A0\nPIN_SCL = a1\nPIN_A = LED\nPIN_B = GPIO2") == (moved, [])
    found, [problem] = read("PIN_A = GP26\nPIN_UP = GP20\nPIN_B = A0")
    assert found == {"pin_up": "GP20"}
    assert "line 3: PIN_A and PIN_B are the same pin" in problem


def test_the_desk_reads_pin_names_as_its_simulated_board_has_them():
    assert {frozenset(pin.split()) for pin in PICO_PIN_NAMES} == {frozenset(p.names) for p in GPIO}


def test_a_pico_2_has_more_uart_pairs(monkeypatch):
    text = "PIN_TX = GP2\nPIN_RX = GP3"
    assert read(text)[0] == {}
    monkeypatch.setattr(sys, "platform", "RP2350")
    assert read(text) == ({"pin_tx": "GP2", "pin_rx": "GP3"}, [])
    assert read("PIN_TX = GP2\nPIN_RX = GP21")[0] == {}


PINS = [name for name in vars(Settings) if name.startswith("pin_")]


@given(st.dictionaries(st.sampled_from(PINS), st.sampled_from(" ".join(PICO_PIN_NAMES).split())))
def test_whatever_pins_are_named_no_two_parts_end_up_on_one(pins):
    found, _ = read("\n".join(f"{name} = {pin}" for name, pin in pins.items()))
    assert len({getattr(Settings(found), name) for name in PINS}) == len(PINS)


@pytest.mark.parametrize(
    ("text", "panel"),
    [
        ("PANEL_SIZE = 16", (16, 16)),
        ("PANEL_SIZE = 8", (8, 8)),
        (SHIPPED + "BATTLESHIP_PANEL_SIZE = 16", (16, 16)),
        ("BATTLESHIP_PANEL_SIZE = 16\nBATTLESHIP_PANEL_HEIGHT = 10", (16, 10)),
        ("PANEL_SIZE = 10\nPANEL_WIDTH = 16", (16, 10)),
        ("PANEL_SIZE = 16\nPANEL_WIDTH = 10\nPANEL_HEIGHT = 12", (10, 12)),
    ],
)
def test_panel_size_gives_the_sides_that_nothing_else_does(text, panel):
    found, problems = read(text)
    settings, journal = Settings(found), Journal(Flash())
    chosen.save(settings, journal)
    assert (settings.panel(), problems) == (panel, [])


def test_an_untouched_file_is_read_without_loading_the_code_for_edits(monkeypatch):
    monkeypatch.setitem(sys.modules, "battleship.settings.edits", None)
    assert read(SHIPPED) == read(SHIPPED.replace("\n", "\r\n")) == ({}, [])


@pytest.mark.parametrize("padding", ["#" * 11_985 + "\n", "\n" * 1000])
def test_the_end_of_a_long_file_is_left_unread_and_no_line_is_read_in_part(padding):
    found, [problem] = read(padding + "BRIGHTNESS = 100")
    assert (found, "too long" in problem) == ({}, True)


def test_a_file_full_of_mistakes_takes_only_a_few_presses_to_get_past():
    assert len(read("MUTE = ?\n" * 900)[1]) == 6


def test_a_word_processors_file_is_named_as_one():
    assert "plain text" in read(b"{\\rtf1 BATTLESHIP_MUTE = 1}")[1][0]


def test_between_the_unit_and_the_file_the_one_changed_last_wins():
    flash = Flash()

    def start(in_file, **choices):
        settings = Settings({"brightness": in_file})
        journal = Journal(flash)
        chosen.load(settings, journal)
        vars(settings).update(choices)
        chosen.save(settings, journal)
        return settings.brightness, settings.mute

    start(100, brightness=50, mute=True)
    assert start(100) == (50, True)
    assert start(30) == (30, True)
    assert start(100) == (100, True)
