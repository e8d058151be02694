"""On a desk with two units, player 1 is unit 1."""

from pathlib import Path

import pytest

from battleship.rules import options as rules
from battleship.rules.match import Match
from battleship_sim.desk.desk import Desk
from battleship_sim.desk.unit import Build
from support.duel import Duel


@pytest.mark.parametrize("resigns", [False, True])
@pytest.mark.parametrize("order", [1, -1], ids=["unit 1 leads", "unit 2 leads"])
def test_the_referee_names_the_unit_that_won(battleship, order, resigns):
    duel = Duel(Match(rules.WEAPONS | rules.HINTS_1))
    helped, nodes = duel.nodes[0], duel.nodes[::order]

    def resign():
        if resigns and helped.log and len(helped.log.game.volleys) == 9:
            helped.session.resign(helped.session.saved.seat)

    duel.run(resign)
    [winner] = [n for n, node in enumerate(nodes, 1) if node.score().winner == 0]
    desk = Desk([Build()] * 2)
    for unit, node in zip(desk.units, nodes):
        unit.console = "\n".join(node.console) + "\n"
    record = "\n".join(desk.console())
    Path("game.txt").write_text(record)
    status, output, _ = battleship("referee", "game.txt")
    assert (status, output.splitlines()[-1][:9]) == (0, f"winner: {winner}")
    assert record.count(f"hints-{nodes.index(helped) + 1}") == 2

    desk.units[0].console = "edition: battleship\n1: E4 miss\n"  # a game of its own comes next
    assert desk.console()[-1] == "1: E4 miss"
