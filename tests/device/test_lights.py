import itertools
import random

import pytest

from battleship.device.leds import Leds
from battleship.rules.options import SALVO
from battleship.screens.drawing.palette import USB_BUDGET
from battleship.settings.values import Settings
from support.fakes import Strip
from support.table import Table


def load(rgb):
    return sum(rgb.to_bytes(3, "big"))


def test_the_limiter_holds_every_frame_on_the_wire_to_the_budget():
    strips = [Strip(100), Strip(100)]
    leds = Leds(strips, Settings({}))
    leds.set_palette([0, 0xFFFFFF, 0x040404, 0xFF0000])
    totals = []
    for strip in strips:
        strip.on_show = lambda: totals.append(sum(sum(rgb) for s in strips for rgb in s.colours()))
    for _ in range(200):
        grid = random.choice((leds.own, leds.target))
        count = random.choice((0, 3, 100))
        grid[:] = bytes(random.choices(range(4), k=count)).ljust(100, b"\0")
        leds.show()
    assert 0.9 * leds.budget < max(totals) <= leds.budget == USB_BUDGET


def test_big_panels_on_usb_ask_for_a_bigger_supply_and_name_the_setting():
    table = Table(panel_size=16)
    table.expect(1, "need a supply of")
    table.expect(1, "BATTLESHIP_SUPPLY_MA")
    Table(panel_size=16, supply_ma=1000).expect(1, "Play computer")


def test_it_dims_when_idle_and_wakes_on_a_press():
    table = Table(dim_seconds=5)
    bright = table.grid(1, "own")
    table.wait(5500)
    assert 0 < sum(map(sum, table.grid(1, "own"))) < sum(map(sum, bright)) / 2
    table.press(1, "down")
    assert table.grid(1, "own") == bright


def watch_game(**settings):
    """Record each LED's brightness at every tick of a salvo game against the computer."""
    table = Table(options=SALVO, level="hard", **settings).to_battle("Play computer")
    frames = []
    strips = table.unit[1].hardware.strips
    table.each_tick = lambda: frames.append(strips[0].shown[:])
    table.play("Play computer")
    table.wait(3000)
    return table, [[load(rgb) for rgb in led] for led in zip(*frames)]


def flash_times(levels):
    """Give the ticks at which an LED turns from rising to falling."""
    changes = [(tick, b > a) for tick, (a, b) in enumerate(itertools.pairwise(levels)) if a != b]
    return [tick for (_, rose), (tick, rises) in itertools.pairwise(changes) if rose and not rises]


@pytest.mark.exhaustive
def test_nothing_flashes_more_than_three_times_a_second():
    table = Table(options=SALVO, level="hard", first=0).to_battle("Play computer")
    strips, frames = table.unit[1].hardware.strips, []
    table.press(1, "a right a right a down a left")  # a tight salvo, so that the ripples overlap
    table.each_tick = lambda: frames.append(strips[0].shown + strips[1].shown)
    table.press(1, "a")
    table.wait(15_000)
    leds = watch_game()[1] + [[load(rgb) for rgb in led] for led in zip(*frames)]
    times = [flash_times(levels) for levels in leds]
    assert max(map(len, times)) > 5
    assert all(fourth - first > 100 for led in times for first, fourth in zip(led, led[3:]))


@pytest.mark.exhaustive
def test_with_no_flashing_there_are_no_animations_and_the_cursor_is_steady():
    _, leds = watch_game(flashing=False)
    assert max(len(flash_times(levels)) for levels in leds) <= 1
    table = Table(flashing=False, first=0).to_battle("Play computer")
    frames = set()
    table.each_tick = lambda: frames.add(tuple(table.grid(1, "target")))
    table.wait(3000)
    assert len(frames) == 1


def test_shots_make_sounds_unless_muted():
    table = Table(first=0).to_battle("Play computer")
    table.fire(1, 0)
    pitches = table.unit[1].hardware.pitches
    assert any(pitches)
    table.pause(1)
    table.choose(1, "Unit settings")
    table.choose(1, "Sound")
    table.press(1, "b b")
    table.unit[1].hardware.pitches = []
    table.play("Play computer", until=lambda: len(table.shots()) > 6)
    assert set(table.unit[1].hardware.pitches) == {0}
