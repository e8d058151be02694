"""A shot flies before it is answered."""

import random

import pytest

from battleship.device import sound
from battleship.device.buttons import NAMES
from battleship.rules import parse_options, square_name
from battleship.rules.fleet import UPRIGHT
from battleship.screens.drawing import effects, theme
from battleship.screens.drawing.effects import FLIGHT_MS
from battleship_sim.desk.views.cover import Cover
from support.scenes import await_turn, screens_seen, ship_at, ships_at, solo
from support.table import Table

# Two fleets. The first has its Destroyer on E5 and E6, and the second has nothing near there.
IN_THE_WAY = bytes([0, 10, 70, 80, 44])
ELSEWHERE = bytes([0, 10, 70, 80, 89 + UPRIGHT])


def linked(rules, fleet, **settings):
    """Give two units, with unit 1 to fire at a fleet."""
    random.seed(1)
    table = Table(2, options=parse_options(rules), first=0, **settings)
    table.press(1, "a a")
    table.play(until=lambda: all("YOUR FLEET" in table.text(unit) for unit in table.units))
    for unit, ships in ((1, IN_THE_WAY), (2, fleet)):
        table.session(unit).place(table.saved(unit).seat, ships)
    assert table.shooter() == 1
    return table


def film(table):
    """Press A, and give each moment of the flight. The victim's own ships are under a cover."""
    frames, cover = [], Cover()

    def look():
        if all(table.reading(unit).big == "FIRE" for unit in table.units):
            hardware = [table.unit[unit].hardware for unit in table.units]
            frames.append(
                {
                    "words": [table.text(unit) for unit in table.units],
                    "ships left": [table.app(unit).leds.ships_left[:] for unit in table.units],
                    "notes": [each.pitches[-1:] for each in hardware],
                    "shooter": table.grid(1, "own") + table.grid(1, "target"),
                    "victim": cover.over(table.grid(2, "own"), table.now) + table.grid(2, "target"),
                }
            )

    table.each_tick = look
    table.press(1, "a")
    table.wait(FLIGHT_MS + 200)
    return frames


@pytest.mark.parametrize(
    ("rules", "presses"),
    [
        ("bonus-shot name-hits", ""),
        ("salvo", "a right a right a right a right"),
        ("weapons", "b"),
        ("weapons", "left left b b"),
        ("weapons", "b b b"),
    ],
)
@pytest.mark.parametrize("flashing", [True, False])
def test_a_flight_is_the_same_on_both_units_whatever_the_answer(rules, presses, flashing):
    films, records = [], []
    for fleet in (IN_THE_WAY, ELSEWHERE):
        table = linked(rules, fleet, flashing=flashing)
        table.aim(1, 44)
        table.press(1, presses)
        films.append(film(table))
        records.append([line for line in table.console[1] if line.startswith("1:")])
    assert records[0] != records[1]
    assert films[0] == films[1]
    assert len(films[0]) >= 60
    assert not any("E5" in frame["words"][1] for frame in films[0])
    pictures = {tuple(frame["shooter"]) for frame in films[0]}
    assert len(pictures) >= 5 if flashing else len(pictures) == 1


def test_the_winning_shot_flies_like_any_other():
    films = []
    for winning in (True, False):
        random.seed(1)
        table = solo(options=parse_options("bonus-shot small-sea"))
        *others, last = ships_at(table, 1)
        for square in others:
            await_turn(table)
            table.fire(1, square)
        await_turn(table)
        table.aim(1, last)
        table.press(1, "a")
        if not winning:  # the same moment, as it would be if the game went on
            table.game().winner = None
        table.wait(300)
        films.append((table.text(1), table.grid(1, "target")))
    assert films[0] == films[1]
    assert films[0][0].startswith("FIRE")


@pytest.mark.parametrize("flashing", [True, False])
def test_each_shot_is_heard_to_fly_and_then_answered(flashing):
    table = solo(flashing=flashing, level="beginner")
    square = ship_at(table, 1, -1)[0]
    table.aim(1, square)
    tunes = []
    table.app().play = tunes.append
    table.press(1, "a")
    seen = screens_seen(table, 2600)
    told = ["There it goes", "You missed at " + square_name(square), "Here it comes", "Your turn"]
    at = [[words in screen for screen in seen].index(True) for words in told]
    assert at == sorted(set(at))
    assert tunes[:3] == [sound.FLIGHT, sound.SPLASH, sound.FLIGHT]


def test_a_salvo_flies_once():
    table = solo(options=parse_options("salvo"))
    for square in ship_at(table, 1, -1)[:5]:
        table.aim(1, square)
        table.press(1, "a")
    seen = screens_seen(table, 3100)
    assert ["FIRE" in screen for screen in seen] == [True] + [False] * 5


@pytest.mark.parametrize("button", NAMES)
def test_any_press_skips_to_the_answer_and_an_arrow_still_moves(button):
    table = solo(options=parse_options("weapons"))
    table.press(1, "a")
    table.expect(1, "There it goes", 0)
    table.press(1, button)
    table.expect(1, "at A1", 0)
    moved_to = {"up": "J1", "down": "B1", "left": "A10", "right": "A2"}
    assert table.reading(1).big == moved_to.get(button, "A1")


@pytest.mark.parametrize("button", ["a", "b"])
def test_tapping_to_skip_their_shot_neither_fires_nor_picks_a_weapon(button):
    table = solo(options=parse_options("weapons"), level="beginner")
    table.press(1, "a right")
    table.expect(1, "Here it comes")
    table.press(1, [button] * 5)
    table.expect(1, "B: weapons")
    assert (len(table.shots()), table.reading(1).big) == (2, "A2")


def test_a_shot_does_not_hang_in_the_air_under_the_pause_menu():
    table = solo()
    table.press(1, "a")
    table.pause(1)
    assert table.grid(1, "target")[0] in ((12, 12, 12), (48, 0, 0))


@pytest.mark.parametrize("size", [8, 10])
def test_a_shell_keeps_to_the_sea_and_lights_each_square_only_once(size):
    for square in (row * 10 + column for row in range(size) for column in range(size)):
        path = []
        for age in range(FLIGHT_MS):
            grid = bytearray([theme.SHIP] * 100)
            effects.shell(grid, square, size, age)
            if grid.index(theme.LAST_MISS) not in path[-1:]:
                path.append(grid.index(theme.LAST_MISS))
        assert len(path) == len(set(path)) >= size // 2
        assert square not in path
        assert all(max(divmod(each, 10)) < size for each in path)
