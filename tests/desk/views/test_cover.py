import itertools

import pytest

from battleship.screens.drawing import theme
from battleship.settings.choices import LED_KINDS
from battleship_sim.desk.views.cover import Cover
from support.lamps import Lamps

SHOTS = (theme.MISS, theme.HIT, theme.WRECK, theme.LAST_MISS, theme.LAST_HIT)


@pytest.mark.parametrize("kind", LED_KINDS)
@pytest.mark.parametrize("name", ["classic", "colour-blind"])
@pytest.mark.exhaustive
def test_shots_show_through_and_ships_do_not_at_any_brightness(name, kind):
    for brightness, supply in itertools.product(range(2, 101), (500, 1200)):
        palette = Lamps(theme=name, led_kind=kind, brightness=brightness, supply_ma=supply).lights()
        cover = Cover()
        at_once, later = cover.over(palette, 0), cover.over(palette, 1000)
        assert [later[number] for number in SHOTS] == [palette[number] for number in SHOTS]
        assert not any(any(later[shade]) for shade in theme.HULLS)
        for ripple in (theme.BLAST, theme.SPLASH):  # which would outline the ships
            assert not any(map(any, at_once[ripple : ripple + theme.SHADES]))
