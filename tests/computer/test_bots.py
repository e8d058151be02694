import pytest

from battleship.computer import BotError
from battleship.computer.bot import Bot
from battleship.computer.view import View
from battleship.rules import Game
from battleship.rules.options import BONUS_SHOT, SMALL_SEA, TEN_SHIPS
from support.games import shoot
from support.table import Table


def test_the_view_tells_what_is_public_and_cannot_change_the_game():
    game = Game(BONUS_SHOT)
    for square in ("A1", "I1", "I2", "J10"):
        shoot(game, square)
    view = View(game.seas[1], [5])
    assert [view.state(s) for s in (0, 80, 99, 1)] == ["hit", "sunk", "miss", "untried"]
    assert (view.hits, view.afloat, view.last) == ([0], [5, 4, 3, 3], (99, "miss", None))
    assert sorted(view.neighbours(9)) == [8, 19]
    assert view.untried[:5] == [1, 2, 3, 4, 6]
    with pytest.raises(AttributeError):
        view.untried = []
    view.untried.clear()
    assert len(game.seas[1].untried()) == 96


def test_the_view_keeps_to_the_sea_and_fleet_in_play():
    small, crowded = View(Game(SMALL_SEA).target, []), View(Game(TEN_SHIPS).target, [])
    assert (small.size, small.fleet, len(small.untried)) == (8, [4, 3, 3, 2], 64)
    assert (small.neighbours(77), small.state(78)) == ([67, 76], "outside")
    assert (crowded.size, crowded.afloat) == (10, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1])


def test_a_bot_that_fires_beyond_a_small_sea_is_told_so(tmp_path):
    (tmp_path / "bot.py").write_text("def choose_shot(view):\n    return 8\n")
    with pytest.raises(BotError, match="returned 8, which is outside this 8 by 8 sea"):
        Bot(Game(SMALL_SEA).target, "bot.py").choose([])


def against(tmp_path, source):
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots" / "random.py").write_text(source, encoding="utf-8-sig")
    table = Table(first=1)
    table.choose(1, "Game set-up")
    table.press(1, "left left left")
    table.expect(1, "Bot: random")
    table.press(1, "b")
    return table


def test_a_bot_in_the_bots_folder_is_an_opponent(tmp_path):
    table = against(tmp_path, "import random\ndef choose_shot(view):\n    return view.untried[0]\n")
    table.play("Play computer", until=lambda: len(table.shots()) > 5)
    assert list(table.game().seas[0].shots[:3]) == [0, 1, 2]


def test_at_a_desk_a_bot_may_use_python_that_looks_up_its_own_module(tmp_path):
    (tmp_path / "bot.py").write_text(
        "import dataclasses\n@dataclasses.dataclass\nclass Aim:\n    square: int\n"
        "def choose_shot(view):\n    return Aim(7).square\n"
    )
    assert Bot(Game(0).target, "bot.py").choose([]) == 7


@pytest.mark.parametrize(
    ("source", "report"),
    [
        ("def choose_shot(view):\n    return 1 // 0\n", "random.py line 2: ZeroDivisionError"),
        ("\n\ndef choose_shot(view):\n    return 'A1'\n", "random.py line 3: choose_shot returned"),
        ("def choose_shot(view)\n", "random.py line 1: SyntaxError"),
    ],
)
def test_a_failing_bot_shows_its_file_and_line_and_the_game_goes_on_once_mended(
    tmp_path, source, report
):
    table = against(tmp_path, source)
    table.press(1, "a a a")
    table.expect(1, report)
    (tmp_path / "bots" / "random.py").write_text("def choose_shot(view):\n    return 42\n")
    table.restart()
    table.press(1, "a")
    table.expect(1, "at E3")
