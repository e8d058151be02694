import itertools
import random

import pytest

from battleship.device.layout import strip_lengths
from battleship.device.leds import BOARD_MA, SHIP_COLOUR, Leds
from battleship.settings import chosen
from battleship.settings.choices import CORNERS, LINES
from battleship.settings.values import Settings
from battleship.storage.journal import Journal
from battleship_sim.board.flash import Flash
from battleship_sim.board.wiring import GRIDS, wired_for
from support.fakes import Strip

SIZES = [(8, 8), (10, 10), (16, 10), (10, 16), (16, 16), (32, 8), (8, 32), (9, 13), (32, 32)]
CLASSIC = bytes([5, 4, 3, 3, 2])
TEN_SHIPS = bytes([4, 3, 3, 2, 2, 2, 1, 1, 1, 1])


class Bench:
    """A canvas, on panels that are wired as its settings say."""

    def __init__(self, size, **more):
        width, height = size
        settings = Settings({"panel_width": width, "panel_height": height, "supply_ma": 10000})
        vars(settings).update(more)
        self.wiring = wired_for(settings)
        self.strips = [Strip(length) for length in strip_lengths(settings)]
        self.leds = Leds(self.strips, settings)

    def picture(self, grid):
        wires = [bytes(c for r, g, b in s.colours() for c in (g, r, b)) for s in self.strips]
        return self.wiring.picture(grid, dict(zip(("GP16", "GP17"), wires)))

    def ships(self, grid):
        """Give the size of each group of lit LEDs, largest first."""
        picture, width = self.picture(grid), self.wiring.width
        groups = []
        for y, x in (divmod(place, width) for place, rgb in enumerate(picture) if any(rgb)):
            touching = [group for group in groups if {(y - 1, x), (y, x - 1)} & group]
            groups = [group for group in groups if group not in touching]
            groups.append({(y, x)}.union(*touching))
        return bytes(sorted(map(len, groups), reverse=True))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.sampled
def test_every_square_lights_its_own_led_however_a_panel_is_wired(size):
    for start, lines, zigzag in itertools.product(CORNERS, LINES, (False, True)):
        wires = {name: random.random() < 0.5 for name in ("chain", "swap")}
        bench = Bench(
            size, own_start=start, own_lines=lines, own_zigzag=zigzag, target_order="RGB", **wires
        )
        leds = bench.leds
        assert leds.size == (10 if min(size) >= 10 else 8)
        leds.set_palette([number << 16 for number in range(101)])
        leds.own[:] = leds.target[:] = bytes(range(1, 101))
        leds.show()
        wanted = [(s + 1 if max(divmod(s, 10)) < leds.size else 0, 0, 0) for s in range(100)]
        for picture in map(bench.picture, GRIDS):
            assert bench.wiring.squares(picture) == wanted
            assert sum(map(any, picture)) == leds.size**2


@pytest.mark.parametrize("size", [(16, 10), (10, 16), (16, 16), (32, 8), (32, 32)])
def test_spare_leds_show_the_ships_that_are_left_each_apart(size):
    bench = Bench(size, chain=True)
    leds = bench.leds
    leds.set_palette([0] * SHIP_COLOUR + [0x00000E])
    for own, target in ((CLASSIC, bytes([5, 0, 3, 0, 2])), (bytes(5), TEN_SHIPS)):
        leds.ships_left[:] = own, target
        leds.show()
        assert [bench.ships(grid) for grid in GRIDS] == [
            f.replace(b"\0", b"") for f in (own, target)
        ]
        assert not any(map(any, bench.wiring.squares(bench.picture("target"))))
    leds.clear()
    leds.show()
    assert bench.ships("target") == b""


@pytest.mark.parametrize("size", [(8, 8), (10, 10), (11, 10)])
def test_a_fleet_that_does_not_fit_beside_the_sea_is_not_shown_in_part(size):
    bench = Bench(size)
    bench.leds.set_palette([0] * SHIP_COLOUR + [0x00000E])
    bench.leds.ships_left[0] = CLASSIC
    bench.leds.show()
    assert bench.ships("own") == b""


@pytest.mark.parametrize("size", SIZES[:-1])
@pytest.mark.parametrize(
    ("supply_ma", "dark_ua"), [(500, 1000), (600, 1000), (500, 350), (900, 2500)]
)
@pytest.mark.sampled
def test_no_frame_passes_the_supplys_limit(size, supply_ma, dark_ua):
    bench = Bench(size, supply_ma=supply_ma, led_dark_ua=dark_ua)
    leds, dark = bench.leds, BOARD_MA + 2 * size[0] * size[1] * dark_ua / 1000
    currents = []
    for strip in bench.strips:
        strip.on_show = lambda: currents.append(
            dark + sum(sum(rgb) for s in bench.strips for rgb in s.colours()) * 20 / 255
        )
    leds.set_palette([0, 0x040404] + [0xFFFFFF] * SHIP_COLOUR)
    for _ in range(12):
        grid = random.choice((leds.own, leds.target))
        grid[:] = bytes(random.choices(range(3), k=random.choice((0, 3, 100)))).ljust(100, b"\0")
        leds.ships_left[random.randrange(2)] = random.choice((b"", CLASSIC))
        leds.show()
    assert max(currents) <= max(supply_ma, dark)
    assert max(currents) > dark or leds.underpowered


@pytest.mark.parametrize(
    ("record", "in_file", "panel"),
    [
        (b"p\x0b\x01\x00", {}, (16, 16)),
        (b"p\x0b\x00\x01", {"panel_size": 16}, (10, 10)),
        (b"p\x0b\x01\x00", {"panel_width": 8, "panel_height": 8}, (8, 8)),
        (b"p", {"panel_size": 16}, (16, 16)),
    ],
)
def test_a_panel_size_that_the_first_release_saved_still_counts(record, in_file, panel):
    journal, settings = Journal(Flash()), Settings(in_file)
    journal.rewrite([record])
    chosen.load(settings, journal)
    assert settings.panel() == panel
