from pathlib import Path

import pytest

from battleship.settings import chosen
from battleship.settings.values import Settings
from battleship.storage.journal import Journal
from battleship_sim.board.flash import BLANK, UID_SIZE
from battleship_sim.board.wiring import parse_wiring
from battleship_sim.desk.unit import Build, Unit
from battleship_sim.desk.views.demo import Demo
from battleship_sim.desk.views.terminal import plain_picture
from battleship_sim.errors import UserError
from battleship_sim.web.inside.live import LiveUnit
from support.driver import simulator

UNUSUAL = {"panel_width": 16, "own_start": "bottom-right", "target_order": "RGB", "chain": "yes"}
UNUSUAL |= {"oled": "sh1106", "pin_own": "GP2", "pin_down": "GP20", "window_left": 6}


def write_settings(settings):
    lines = [f'BATTLESHIP_{name.upper()} = "{value}"' for name, value in settings.items()]
    Path("settings.toml").write_text("\n".join(lines))


@pytest.mark.exhaustive
def test_a_unit_is_wired_as_its_settings_say_even_after_they_are_edited(tmp_path):
    with simulator(tmp_path) as units:
        [unit] = units.desk.units

        def view():
            units.press(1, "down")
            units.wait(300)
            return units.text(1), [[any(c) for c in unit.squares(g)] for g in ("own", "target")]

        usual = view()
        assert any(usual[1][0])
        write_settings(UNUSUAL)
        unit.reload()
        units.wait(600)
        assert view() == usual
        assert len(units.do("look 1")["own"]) == 320


def test_wiring_words_change_only_what_they_name():
    write_settings(UNUSUAL)
    wiring = Unit(1, Build(wiring="chain=no,pin-down=GP21")).wiring
    assert (wiring.chain, wiring.pins["down"]) == (False, "GP21")
    assert (wiring.width, wiring.height, wiring.pins["own"]) == (16, 10, "GP2")


@pytest.mark.parametrize("size", ["7", "16x7", "33x8", "16x", "big", "-8", "9" * 5000])
def test_an_impossible_size_is_named(size):
    with pytest.raises(UserError, match=f"size={size[:20]}.*from 8 to 32"):
        parse_wiring(f"size={size}")


@pytest.mark.parametrize(("size", "sea"), [("8", 8), ("10", 10), ("16x10", 10), ("32x8", 8)])
def test_the_terminal_draws_any_panel_within_eighty_columns(size, sea):
    lines = plain_picture(Unit(1, Build(wiring=f"size={size}")))
    assert "".join(lines).count(".") == 2 * sea * sea
    assert (len(lines), max(map(len, lines)) <= 80) == (sea + 1, True)


MAST = 24  # a square of the picture behind the menu, which is as white as a miss


class OneSecondPage:
    now, lights = 0, None

    def clock(self):
        return self.now

    def wait(self, milliseconds):
        self.now += milliseconds
        return [{"kind": "stop"}] if self.now > 1000 else []

    def post(self, news):
        self.lights = news.get("lights", self.lights)


@pytest.mark.parametrize(
    ("setting", "wiring", "sent", "light"),
    [
        ("linear", "", 4, 4),
        ("linear", "leds=ws2812b", 4, 0),
        ("ws2812b", "", 12, 2),
        ("ws2812b", "leds=linear", 12, 12),
    ],
)
@pytest.mark.sampled
def test_the_views_get_the_light_of_the_leds_that_are_fitted(
    tmp_path, setting, wiring, sent, light
):
    write_settings({"led_kind": setting})
    with simulator(tmp_path, wiring=wiring) as units:
        assert units.grid(1, "own")[MAST] == (sent,) * 3
        assert units.desk.units[0].squares("own")[MAST] == (light,) * 3


@pytest.mark.parametrize(("kind", "light"), [("linear", 4), ("ws2812b", 2)])
def test_the_page_gets_the_light_of_the_kind_of_led_that_is_saved(tmp_path, kind, light):
    nvm, settings, page = bytearray(BLANK), Settings({}), OneSecondPage()
    settings.led_kind = kind
    chosen.save(settings, Journal(nvm))
    order = {"program": None, "bot": None, "covered": False, "speed": 1}
    LiveUnit(page, order | {"save": (nvm + bytes(UID_SIZE)).hex()}, tmp_path).run()
    assert page.lights["colours"][page.lights["own"][MAST]] == (light,) * 3


@pytest.mark.parametrize(("kind", "milliamps"), [("linear", 382), ("ws2812b", 194)])
@pytest.mark.sampled
def test_the_current_follows_the_curve_of_the_leds(tmp_path, kind, milliamps):
    program = tmp_path / "mine.py"
    program.write_text(
        "import board, neopixel\nneopixel.NeoPixel(board.GP16, 100).fill((12, 12, 12))\n"
    )
    with simulator(tmp_path, wiring=f"leds={kind}", code=program) as units:
        assert units.do("stats 1")["peak_led_ma"] == milliamps


@pytest.mark.exhaustive
def test_the_pilot_plays_on_ws2812b_leds_and_the_terminal_shows_the_game(tmp_path):
    write_settings({"led_kind": "ws2812b"})
    with simulator(tmp_path, units=2) as units:
        demo, symbols = Demo(units.desk, 1), set()
        demo.watched(False)
        while not demo.finished:
            assert units.now < 600_000, units.text(1)
            units.wait(250)
            demo.step()
            symbols.update(*(line[3:23] for line in plain_picture(units.desk.units[0])[1:]))
        assert symbols >= set("oX#.")
        assert len(units.shots()) < 160  # it follows up its hits
        assert units.do("stats 1")["peak_led_ma"] <= 425
