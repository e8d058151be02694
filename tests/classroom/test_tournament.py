import csv
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import pytest

from battleship.rules import RuleError, ship_squares
from battleship_sim.classroom.tournament import duel, knockout
from battleship_sim.classroom.tournament.event import _seated
from battleship_sim.programs.ships import fleet_of
from support.classes import BROKEN_BOTS, solution, twenty_eight_bots

IN_ORDER = "def choose_shot(view):\n    return view.untried[0]\n"
TOP = [[0, 1, 2, 3, 4], [5, 6, 7, 8], [10, 11, 12], [13, 14, 15], [19, 9]]
BOTTOM = [[99 - square for square in ship] for ship in TOP]


def hiding(ships, bot=IN_ORDER):
    return f"{bot}def hide_fleet(view):\n    return {ships}\n"


def results(battleship, *arguments):
    status, said, _ = battleship("tournament", *arguments, "--csv", "games.csv")
    assert status == 0
    return list(csv.DictReader(Path("games.csv").read_text("utf-8-sig").splitlines())), said


@contextmanager
def in_order(_entrant):
    fired = []

    def ask(message):
        fired[:] = [] if "seed" in message else [*fired, len(fired)]
        return {"fleet": [], "volley": fired[-1:]}

    yield ask


@pytest.mark.parametrize("count", [2, 3, 5, 8, 17, 28])
def test_everybody_but_the_champion_loses_once_and_byes_come_first(count):
    pairs = knockout.draw([f"pupil {n}" for n in range(count)], 1)
    rounds = knockout.play(pairs, in_order, 0, 1, lambda: None)
    losers = [side for ties in rounds for tie in ties for side in tie.sides if side != tie.winner]
    assert sorted([*losers, rounds[-1][0].winner]) == list(range(count))
    for earlier, later in zip(rounds, rounds[1:]):
        assert [tie.winner for tie in earlier] == [side for tie in later for side in tie.sides]
        assert all(tie.game for tie in later)


def test_the_draw_goes_by_the_seed_and_not_by_the_order_of_the_files():
    def drawn(names, seed):
        return [[names[side] for side in pair] for pair in knockout.draw(names, seed)]

    assert drawn("abcdefg", 1) == drawn("gfedcba", 1) != drawn("abcdefg", 2)


def test_either_side_may_fire_first():
    with in_order(0) as one, in_order(1) as other:
        firsts = Counter(duel.play([one, other], 0, str(n)).shots[0].side for n in range(40))
    assert min(firsts[0], firsts[1]) > 10


def test_initials_tell_pupils_apart_and_give_no_name_away():
    names = ["Ada King", "alan_kay.py", "Zoë O'Neil (8B)", "hard", "2024.py", "Sam", "Sam (2)"]
    assert knockout.initials(names) == ["AK 1", "AK 2", "ZO", "hard", "?", "S 1", "S 2"]


def test_a_fleet_may_be_written_in_any_order():
    fleet = fleet_of(TOP[::-1], 0)
    placed = [list(ship_squares(ship, where)) for ship, where in enumerate(fleet)]
    assert sorted(placed) == sorted(map(sorted, TOP))


@pytest.mark.parametrize(
    ("ships", "words"),
    [
        (None, "is a return missing?"),
        ([0, 1, 2], "is not a list of ships"),
        ([["A1", "A2"]], "is not a list of squares"),
        ([[]], "is not a list of squares"),
        ([[95, 105]], "goes off the 10 by 10 grid"),
        ([[9, 10]], "on to the next row"),
        ([[0, 11]], "is not a straight line"),
        ([[4, 4]], "is not a straight line"),
        ([[0, 1], [1, 11]], "two ships are on square 1"),
        (TOP[1:], "lengths are [4, 3, 3, 2], and should be [5, 4, 3, 3, 2]"),
    ],
)
def test_an_illegal_fleet_is_told_why(ships, words):
    with pytest.raises(RuleError) as refusal:
        fleet_of(ships, 0)
    assert words in str(refusal.value)


def test_a_bot_hides_its_own_fleet_and_must_keep_the_rules_of_the_day(battleship):
    Path("Top.py").write_text(hiding(TOP))
    Path("Bottom.py").write_text(hiding(BOTTOM))
    [game], said = results(battleship, "Top.py", "Bottom.py")
    assert (game["round"], game["winner"], game["shots"]) == ("Final", "Bottom.py", "20")
    assert "The champion is Bottom.py." in said
    [game], _ = results(battleship, "Top.py", "easy", "--rules", "no-touch")
    assert (game["winner"], "touches a ship" in game["reason"]) == ("easy", True)


@pytest.mark.exhaustive
def test_the_other_fleet_is_nowhere_in_a_bots_python():
    Path("hider.py").write_text(hiding(BOTTOM))
    Path("peeker.py").write_text(
        "import gc, sys\n"
        "def choose_shot(view):\n"
        "    frame, near = sys._getframe(1), gc.get_objects()\n"
        "    while frame:\n"
        "        near, frame = near + [frame.f_locals], frame.f_back\n"
        "    gc.unfreeze()\n"
        "    for thing in gc.get_referents(*near, *gc.get_objects()):\n"
        "        if isinstance(thing, (bytes, list)) and len(thing) == 5 and thing[0] == 95:\n"
        "            raise SystemExit('seen')\n"
        "    raise SystemExit('not seen')\n"
    )
    assert fleet_of(BOTTOM, 0)[0] == 95
    paths = [str(Path(name).absolute()) for name in ("hider.py", "peeker.py")]
    with _seated(paths[0]) as hider, _seated(paths[1]) as peeker:
        assert duel.play([hider, peeker], 0, "1").reason.endswith("exit: not seen")


@pytest.mark.parametrize("rules", ["none", "salvo", "weapons", "small-sea bonus-shot", "ten-ships"])
@pytest.mark.exhaustive
def test_levels_and_bots_play_under_any_rules_and_a_seed_repeats_it(battleship, rules):
    Path("mine.py").write_text(solution(5))
    entrants = ["mine.py", "hard", "admiral", "easy", "--rules", rules]
    games, said = results(battleship, *entrants)
    assert [game["reason"] for game in games] == [""] * 3
    assert results(battleship, *entrants, "--seed", said.split()[-1]) == (games, said)


@pytest.mark.exhaustive
def test_broken_bots_lose_with_their_reasons_and_the_show_goes_on(battleship):
    Path("class.zip").write_bytes(twenty_eight_bots())
    games, _ = results(battleship, "class.zip", "--seed", 7)
    reasons = {game["loser"]: game["reason"] for game in games if game["loser"] and game["reason"]}
    assert reasons.keys() == BROKEN_BOTS.keys()
    assert all(words in reasons[name] for name, (_, words) in BROKEN_BOTS.items())
    assert len({game["loser"] for game in games} - {""}) == 27


@pytest.mark.exhaustive
def test_a_messy_folder_gives_each_pupils_bot_and_with_initials_names_nobody(battleship):
    for name, files in {
        "Ada King": {
            "lesson6.py": IN_ORDER,
            "lesson9.py": solution(9),
            "example6.py": "choose_shot",
        },
        "Ben Roy": {"Ben Roy.py": "def choose_shot(view)"},
        "Cy Diaz": {"lesson1.py": solution(1)},
        "Di Fox": {"Di Fox.docx": "PK"},
    }.items():
        Path("class", name).mkdir(parents=True)
        for file, source in files.items():
            Path("class", name, file).write_text(source)
    [game], said = results(battleship, "class", "--initials")
    assert (game["winner"], game["loser"], "SyntaxError" in game["reason"]) == ("AK", "BR", True)
    assert said.startswith("CD is not entered\nDF is not entered\n")
    assert not [word for word in ("King", "Roy", "Diaz", "Fox") if word in said]


def test_one_entrant_is_no_tournament(battleship):
    status, _, error = battleship("tournament", "hard")
    assert (status, "needs two bots or levels" in error) == (2, True)
