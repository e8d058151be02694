"""Small children press everything."""

import os
import random

import pytest

from battleship.device.buttons import NAMES
from support.duel import random_options
from support.table import Table

SEEDS = int(os.environ.get("MASHING_SEEDS", "6"))


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.exhaustive
def test_random_presses_cuts_and_unplugging_break_nothing_and_all_words_fit(seed):
    dice = random.Random(seed)
    rules = {"options": random_options(dice), "games": dice.choice((1, 3, 5))}
    edition = dice.choice(("battleship", "sea-battle"))
    table = Table(2, scoring=dice.randrange(3), edition=edition, **rules)
    for _ in range(2500):
        unit, roll = dice.choice((1, 2)), dice.random()
        if roll < 0.002:
            table.restart(unit)
        elif roll < 0.008:
            table.cable = dice.choice(("on", "on", "on", "off", "loop"))
        elif roll < 0.03:
            table.do(f"press {unit} b 700")
        elif roll < 0.06:
            table.wait(800)
        else:
            table.press(unit, dice.choices(NAMES, (3, 4, 2, 4, 9, 1)))
        assert not (table.saved(unit) and table.saved(unit).stopped)
    assert any("winner" in line or "1:" in line for line in table.console[1] + table.console[2])
