"""The questions about the panels, answered from the LEDs as a builder would answer them."""

import itertools
import random

import pytest

from battleship.screens.wizard.panels import find_layout
from battleship.settings.choices import CORNERS, LED_KINDS, LINES, SIDES
from battleship.settings.values import Settings
from battleship_sim.board.wiring import GRIDS, Panel, Wiring, wired_for
from support.builder import Builder
from support.fakes import FakeHardware

PANELS = list(itertools.product(CORNERS, LINES, ("yes", "no"), ("grb", "rgb")))
WIRES = list(itertools.product((False, True), repeat=2))


class Asker:
    """Stands in for `Questions`, with no buttons between it and the builder."""

    def __init__(self, builder):
        self.builder = builder

    def pick(self, question, answers, preview=lambda _index: None):
        for index, answer in enumerate(answers):
            preview(index)
            if self.builder.agrees(question, answer):
                return index
        raise AssertionError(f"no answer to {question} is true")

    def yes_or_no(self, question):
        agreed = self.builder.agrees(question, "yes")
        assert agreed or " F " not in question
        return agreed


def check(size, own, target, wires, in_file=None, kind="linear"):
    wiring = Wiring(dict(zip(GRIDS, (Panel(*own), Panel(*target)))), leds=kind)
    (wiring.width, wiring.height), (wiring.chain, wiring.swap) = size, wires
    hardware = FakeHardware(Settings(in_file or {}))
    builder = Builder(wiring, hardware)
    find_layout(hardware, hardware.settings, Asker(builder))
    assert wired_for(hardware.settings) == wiring
    assert builder.peak_ma < 10


@pytest.mark.parametrize("kind", LED_KINDS)
@pytest.mark.parametrize("size", [(8, 8), (10, 10), (16, 10), (10, 16), (16, 16), (32, 8)])
@pytest.mark.sampled
def test_the_wizard_works_out_every_way_to_wire_the_panels_that_are_sold(size, kind):
    for index, own in enumerate(PANELS):
        for wires in WIRES:
            check(size, own, PANELS[(7 * index + 3) % len(PANELS)], wires, kind=kind)


@pytest.mark.exhaustive
def test_the_wizard_measures_every_size():
    for size in itertools.product(SIDES, SIDES):
        check(size, *random.choices(PANELS, k=2), random.choice(WIRES))


@pytest.mark.parametrize("size", [(10, 10), (16, 16), (16, 10)])
def test_the_wizard_overrules_a_panel_size_in_the_file(size):
    check(size, PANELS[0], PANELS[0], WIRES[0], {"panel_size": 16})


def test_the_wizard_overrules_a_kind_of_led_that_would_take_too_much_current():
    check((10, 10), PANELS[0], PANELS[0], WIRES[0], {"led_kind": "ws2812b"}, kind="linear")


@pytest.mark.parametrize("linear", GRIDS)
def test_one_linear_panel_keeps_the_unit_on_the_linear_budget(linear):
    hardware = FakeHardware(Settings({"led_kind": "ws2812b"}))
    builder = Builder(Wiring(leds="ws2812b"), hardware)
    builder.kinds[linear] = "linear"
    find_layout(hardware, hardware.settings, Asker(builder))
    assert hardware.settings.led_kind == "linear"
