"""Every colour shows, and can be told from the others, on every LED and supply."""

import functools
import itertools

import pytest

from battleship.device.leds import dark_ma, needed_ma
from battleship.rules import options as rules
from battleship.screens.drawing import theme
from battleship.screens.drawing.palette import _lights, _ws2812b_byte
from battleship.screens.drawing.theme import (
    AIMED,
    CLEAR,
    COAST,
    CROSSHAIR,
    CURSOR,
    HIT,
    HULLS,
    ILLEGAL,
    LAST_HIT,
    LAST_MISS,
    LEGAL,
    MISS,
    RESTING,
    SHIP,
    SOUNDED,
    WRECK,
)
from battleship.settings.choices import LED_KINDS
from battleship.settings.values import Settings
from battleship_sim.board.light import CURVES
from support.lamps import NUMBERS, Lamps
from support.scenes import BLUE, GREEN, RED, WHITE
from support.table import Table

THEMES = ("classic", "colour-blind")
SIZES = ((8, 8), (10, 10), (16, 10), (16, 16), (32, 8))
SONAR_REACH, ILLEGAL_BLINKED = theme.SPLASH + 7, theme.BLAST + 2
LIKELY, LIKELIEST = theme.HEAT + 2, theme.HEAT + 7

# The colours that can be on one grid together, and mean different things.
MARKS = (CLEAR, MISS, HIT, WRECK, LAST_MISS, LAST_HIT, COAST)
VIEWS = {
    "own sea": (*MARKS, SOUNDED, AIMED, *HULLS),
    "aiming": (*MARKS, SOUNDED, AIMED, CURSOR, CROSSHAIR, SONAR_REACH),
    "waiting": (*MARKS, SOUNDED, AIMED, RESTING, CROSSHAIR),
    "hint": (*MARKS, SOUNDED, AIMED, CURSOR, LEGAL, LIKELY, LIKELIEST, SONAR_REACH),
    "review": (*MARKS, *HULLS, LEGAL),
    "placing": (*HULLS, COAST, CURSOR, LEGAL, ILLEGAL),
    "a ship that will not go there": (*HULLS, LEGAL, ILLEGAL, ILLEGAL_BLINKED),
    "missions": (SHIP, CURSOR, LEGAL, MISS, CLEAR),
}
PAIRS = {pair for view in VIEWS.values() for pair in itertools.combinations(sorted(view), 2)}
VISIBLE = 0.9  # what a linear LED gives at 1, as nearly as the curves are known
BRIGHTER = 1.5  # two colours are apart if one has so many times the light of the other,
OTHER_HUE = 0.2  # or if the share of red, green or blue in them differs by so much

# The ends of games in which all the water was fired at: the own sea, the target, and the ships
# beside each. No ship has sunk, since a wreck is dimmer than a hit.
FIVE, TEN = bytes([5, 4, 3, 3, 2]), bytes([4, 3, 3, 2, 2, 2, 1, 1, 1, 1])
FULL_BOARDS = {
    "salvo of ten": (
        {MISS: 80, HIT: 9, LAST_HIT: 1, SHIP: 10},
        {MISS: 80, HIT: 9, LAST_HIT: 1, AIMED: 9, CURSOR: 1},
        TEN,
    ),
    "salvo of five": (
        {MISS: 82, LAST_MISS: 1, HIT: 5, SHIP: 1, HULLS[1]: 8, HULLS[2]: 1, HULLS[3]: 2},
        {MISS: 83, HIT: 11, LAST_HIT: 1, AIMED: 4, CURSOR: 1},
        FIVE,
    ),
    "torpedo and hint": (
        {MISS: 78, SOUNDED: 5, HIT: 11, LAST_HIT: 1, HULLS[1]: 5},
        {MISS: 64, SOUNDED: 9, HIT: 11, LAST_HIT: 1, AIMED: 9, CURSOR: 1, LEGAL: 1, LIKELIEST: 4},
        FIVE,
    ),
    "sonar": (
        {MISS: 83, HIT: 11, LAST_HIT: 1, HULLS[1]: 5},
        {MISS: 71, CLEAR: 1, HIT: 11, LAST_HIT: 1, SONAR_REACH: 8, CURSOR: 1, CROSSHAIR: 7},
        FIVE,
    ),
}


def painted(counts):
    return [number for number, count in counts.items() for _ in range(count)]


def apart(one, other):
    dim, bright = sorted((sum(one), sum(other)))
    hue = max(abs(a / sum(one) - b / sum(other)) for a, b in zip(one, other))
    return bright >= BRIGHTER * dim or hue >= OTHER_HUE


@functools.cache
def faults(kind, palette):
    """List the colours that are dark, or the pairs that look alike, on any LED of a kind."""
    least, most = ([[curve[byte] for byte in rgb] for rgb in palette] for curve in CURVES[kind])
    dark = [number for number in NUMBERS[1:] if max(least[number]) < VISIBLE]
    return dark or [
        (a, b) for a, b in PAIRS if not (apart(least[a], least[b]) and apart(most[a], most[b]))
    ]


def unit(kind, name, size, **more):
    return {
        "led_kind": kind,
        "theme": name,
        "panel_width": size[0],
        "panel_height": size[1],
        **more,
    }


def test_the_check_finds_colours_that_are_dark_or_alike():
    linear = Lamps().palette()
    assert {MISS, CROSSHAIR, COAST, CLEAR} <= set(faults("ws2812b", tuple(linear)))
    linear[HIT] = linear[WRECK]
    assert faults("linear", tuple(linear)) == [(HIT, WRECK)]


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("kind", LED_KINDS)
@pytest.mark.exhaustive
def test_colours_show_and_differ_at_every_strength_that_the_palette_can_have(kind, name):
    byte = _ws2812b_byte if kind == "ws2812b" else int
    for percent in range(401):
        lights = _lights(Settings({"led_kind": kind, "theme": name}), percent)
        assert faults(kind, tuple(tuple(map(byte, light)) for light in lights)) == [], percent


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("kind", LED_KINDS)
@pytest.mark.exhaustive
def test_the_fullest_boards_are_sent_in_those_colours_and_within_the_supply(kind, name, size):
    least = needed_ma(Settings(unit(kind, name, size)))
    supplies = [least + more for more in (0, 1, 10, 30, 60, 100, 200, 400)] + [500, 1000, 10_000]
    levels = [*itertools.product((10, 25, 50, 75, 100), (False, True)), (99, False)]
    for supply, (brightness, dimmed) in itertools.product(supplies, levels):
        if supply < least:
            continue
        lamps = Lamps(dimmed, **unit(kind, name, size, supply_ma=supply, brightness=brightness))
        case, palette = (supply, brightness, dimmed), lamps.palette()
        assert not lamps.leds.underpowered
        assert faults(kind, tuple(palette)) == [], case
        for own, target, ships in FULL_BOARDS.values():
            sent = lamps.show(painted(own), painted(target), ships)
            assert sent == {number: palette[number] for number in sent}, case
            assert lamps.milliamps() <= supply, case


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("kind", LED_KINDS)
@pytest.mark.sampled
def test_a_supply_that_is_too_small_is_reported_and_still_never_passed(kind, size):
    settings = Settings(unit(kind, "classic", size))
    for supply in [*range(dark_ma(settings), needed_ma(settings), 7), needed_ma(settings) - 1]:
        lamps = Lamps(**unit(kind, "classic", size, supply_ma=supply))
        assert lamps.leds.underpowered
        for own, target, ships in FULL_BOARDS.values():
            lamps.show(painted(own), painted(target), ships)
            assert lamps.milliamps() <= supply


@pytest.mark.parametrize("kind", LED_KINDS)
@pytest.mark.parametrize(
    ("on", "off", "squares"), [(CURSOR, MISS, 1), (ILLEGAL, ILLEGAL_BLINKED, 5)]
)
@pytest.mark.sampled
def test_the_limiter_does_not_follow_a_blink(kind, on, off, squares):
    limited = 0
    for supply in range(280, 470, 3):
        lamps = Lamps(led_kind=kind, supply_ma=supply)
        board, hits = [MISS] * 83 + [HIT] * 12, []
        for colour in (on, off, on, off):
            hits.append(lamps.show(board, board + [colour] * squares)[HIT])
        assert len(set(hits)) == 1, supply
        limited += hits[0] != lamps.show([HIT])[HIT]
    assert limited > 10  # and it let go when the board was cleared


@pytest.mark.parametrize("name", THEMES)
def test_16x10_panels_on_usb_light_any_game_if_linear_and_a_usual_one_if_not(name):
    assert not Lamps(**unit("linear", name, (16, 10))).leds.underpowered
    lamps = Lamps(**unit("ws2812b", name, (16, 10)))
    palette = lamps.palette()
    assert lamps.leds.underpowered
    assert faults("ws2812b", tuple(palette)) == []
    sea = painted({MISS: 50, WRECK: 9, HIT: 2, LAST_HIT: 1})
    own, target = sea + [SHIP] * 5, sea + [CROSSHAIR] * 9 + [CURSOR]
    sent = lamps.show(own, target, bytes([5, 0, 3, 0, 0]))
    assert sent == {number: palette[number] for number in sent}


@pytest.mark.parametrize("kind", LED_KINDS)
@pytest.mark.parametrize(
    "options", [rules.SALVO | rules.TEN_SHIPS, rules.WEAPONS, rules.SMALL_SEA | rules.NO_TOUCH]
)
@pytest.mark.exhaustive
def test_real_games_on_the_least_supply_never_reach_the_limiter(kind, options):
    values = unit(kind, "classic", (16, 10), options=options, level="easy")
    table = Table(supply_ma=needed_ma(Settings(values)), **values)
    strips, limits = table.unit[1].hardware.strips, set()
    table.each_tick = lambda: limits.update(strip.shown_brightness for strip in strips)
    table.play("Play computer")
    assert limits == {1}


@pytest.mark.parametrize("name", THEMES)
def test_on_usb_a_ws2812b_gives_the_light_of_a_linear_led_to_within_a_few_units(name):
    linear, ws2812b = (Lamps(led_kind=kind, theme=name).palette() for kind in LED_KINDS)
    for wanted, sent in zip(sum(linear, ()), sum(ws2812b, ()), strict=True):
        assert all(abs(curve[sent] - wanted) < 4 for curve in CURVES["ws2812b"])


def test_the_usual_unit_has_the_colours_at_full_strength():
    palette = Lamps().palette()
    assert [palette[n] for n in (MISS, HIT, SHIP, LEGAL)] == [WHITE, RED, BLUE, GREEN]


def test_no_byte_gives_more_light_than_was_budgeted_for_it():
    most = CURVES["ws2812b"].most
    assert all(light - 3 < most[_ws2812b_byte(light)] <= light for light in range(256))


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("kind", LED_KINDS)
def test_states_differ_in_brightness_and_not_only_in_hue(kind, name):
    lights = Lamps(led_kind=kind, theme=name).lights()
    for dim, bright in ((WRECK, HIT), (HIT, LAST_HIT), (MISS, LAST_MISS)):
        assert sum(lights[bright]) > 2 * sum(lights[dim])


@pytest.mark.parametrize("kind", LED_KINDS)
def test_a_bigger_supply_makes_the_game_up_to_four_times_brighter(kind):
    most = CURVES[kind].most
    hits = [Lamps(led_kind=kind, supply_ma=ma).palette()[HIT][0] for ma in (500, 725, 10_000)]
    assert [most[byte] for byte in hits] == pytest.approx([17, 34, 68], abs=1.5)
