import pytest

from battleship.rules import parse_options, square_name
from battleship.rules.fleet import surroundings
from support.games import squares
from support.scenes import ship_at, ships_at, solo

AIMED = (16, 0, 16)


@pytest.fixture
def table():
    return solo(options=parse_options("weapons"), level="beginner")


def previewed(table):
    table.wait(600)  # until the cursor blinks off
    return [square for square, rgb in enumerate(table.grid(1, "target")) if rgb == AIMED]


def next_turn(table):
    table.wait(1000)
    table.expect(1, "Your turn", 15_000)
    table.wait(2000)


def test_b_steps_through_the_weapons_and_the_grid_previews_their_squares(table):
    table.expect(1, "B: weapons")
    table.aim(1, squares("E7")[0])
    table.press(1, "b")
    table.expect(1, "A: strike")
    assert previewed(table) == squares("D6 D8 E7 F6 F8")
    table.press(1, "b up")
    table.expect(1, "A: torpedo")
    assert previewed(table) == squares("D7 D8 D9 D10")
    table.press(1, "b")
    table.expect(1, "A: sonar")
    table.press(1, "b")
    table.expect(1, "B: weapons")
    assert previewed(table) == []


def test_each_weapon_has_its_own_sound_and_animation_and_is_used_once(table):
    tunes, films = set(), set()
    for row, word in zip((1, 4, 7), ("strike", "torpedo", "sonar")):
        table.aim(1, row * 10 + 4)
        table.press(1, "b")
        table.expect(1, "A: " + word)
        table.unit[1].hardware.pitches = []
        table.press(1, "a")
        table.expect(1, f"Your {word}...")
        frames = []
        for _ in range(14):
            table.wait(50)
            frames.append(tuple(table.grid(1, "target")))
        assert len(set(frames)) >= 3
        tunes.add(tuple(table.unit[1].hardware.pitches[:2]))
        films.add(frozenset(rgb for frame in frames for rgb in frame))
        next_turn(table)
    assert len(tunes) == len(films) == 3
    table.press(1, "b")
    table.expect(1, "No weapons left")


def test_a_sonar_answer_stays_readable_through_later_turns_and_a_restart(table):
    middle = ship_at(table, 1, 0)[2]
    covered = surroundings(middle, middle)
    answer = f"Your sonar at {square_name(middle)}: {len(set(covered) & set(ships_at(table, 1)))}"
    table.aim(1, middle)
    table.press(1, "b b b a")
    next_turn(table)
    table.expect(1, answer)
    table.fire(1, next(square for square in ship_at(table, 1, -1) if square not in covered))
    next_turn(table)
    table.restart()
    table.press(1, "a")
    assert all(table.grid(1, "target")[square] == (0, 5, 3) for square in covered)
    table.aim(1, covered[0])
    table.expect(1, answer)


def test_a_torpedo_with_nothing_to_fire_at_is_refused_and_kept(table):
    table.fire(1, 9)
    next_turn(table)
    table.press(1, "b b a")
    table.expect(1, "Nothing to hit")
    assert table.game().weapons_in_hand(0) == [0, 1, 2]
