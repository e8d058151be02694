import pytest

from battleship.rules import parse_options, square_name
from support.games import squares
from support.scenes import GREEN, lit, screens_seen, ship_at, solo


def playing(rules, **settings):
    return solo(options=parse_options(rules), **settings)


def test_the_cursor_wraps_repeats_when_held_and_stays_where_it_fired():
    table = solo()
    table.press(1, "up left")
    assert table.reading(1).big == "J10"
    table.do("press 1 left 600")
    assert table.reading(1).big == "J6"
    table.do("press 1 a 3000")
    assert table.reading(1).big == "J6"
    assert [shot[0] for shot in table.shots()] == ["1:", "2:"]
    table.press(1, "a")
    table.expect(1, "Already tried")


def test_the_small_sea_has_a_coast_and_the_cursor_wraps_at_it():
    table = playing("small-sea")
    table.press(1, "up left")
    assert table.reading(1).big == "H8"
    assert {8, 79, 80, 99} <= set(lit(table, "target"))


def test_a_shot_out_of_turn_is_dropped_and_not_queued():
    table = solo()
    table.press(1, "a right a")
    table.wait(5000)
    assert len(table.shots()) == 2
    assert table.reading(1).big == "A2"


@pytest.mark.parametrize(
    ("rules", "ship", "before", "after"),
    [
        ("bonus-shot", 3, "To sink: 5 4 3 3 2", "To sink: 5 4 3 - 2"),
        ("bonus-shot small-sea", 0, "To sink: 4 3 3 2", "To sink: - 3 3 2"),
        ("bonus-shot ten-ships", 4, "To sink 4 33 222 1111", "To sink 4 33 2-2 1111"),
    ],
)
def test_the_ships_left_are_always_shown_by_length(rules, ship, before, after):
    table = playing(rules)
    for square in ship_at(table, 1, ship):
        assert table.reading(1).lines[-1] == before
        table.fire(1, square)
        table.wait(500)
    assert all(words.endswith(after) for words in screens_seen(table, 3000))


@pytest.mark.parametrize(
    ("edition", "name"), [("battleship", "Destroyer"), ("sea-battle", "Patrol boat")]
)
def test_a_sinking_is_an_event_with_the_editions_name_and_stays_in_the_news(edition, name):
    table = playing("bonus-shot", edition=edition)
    for square in ship_at(table, 1, 4):
        table.wait(600)
        table.fire(1, square)
    table.wait(1000)
    big, lines = table.reading(1)
    assert big == "SUNK"
    assert [line.strip() for line in lines[:3]] == [
        "Their",
        name,
        "You sank it at " + square_name(square, edition),
    ]
    table.expect(1, "You sank " + name)


@pytest.mark.parametrize("edition", ["battleship", "sea-battle"])
@pytest.mark.sampled
def test_every_line_of_news_says_whose_shot_it_was(edition):
    table = playing("name-hits", edition=edition, level="hard")
    news = set()
    table.each_tick = lambda: (
        "To sink" in table.text(1) and news.update(table.reading(1).lines[2:4])
    )
    table.play("Play computer")
    news = {line for line in news if any(verb in line for verb in (" hit ", " missed ", " sank "))}
    assert any("Battleship" in line or "Patrol boat" in line for line in news)
    assert {line.split()[0] for line in news} == {"You", "They"}


def test_salvo_marks_can_be_taken_back_and_answers_play_out_one_by_one():
    table = playing("salvo")
    table.press(1, "a right a a right a b right a right a right a")
    table.expect(1, "mark 5 of 5")
    table.press(1, "right a")
    times = []
    for name in ("A1", "A4", "A5", "A6", "A7"):
        while not table.reading(1).lines[2].endswith(name):
            table.wait(20)
        times.append(table.now)
    assert all(later - earlier >= 400 for earlier, later in zip(times, times[1:]))
    assert list(table.game().seas[1].shots) == squares("A1 A4 A5 A6 A7")


@pytest.mark.parametrize(
    ("ships", "summary"),
    [((), "You missed all 5"), ((0, 1), "You hit 2 of 5"), ((0, 4, 4), "You hit 3, sank 1")],
)
def test_a_volley_is_summed_up_and_each_answer_can_be_read_again(ships, summary):
    table = playing("salvo name-hits", level="beginner")
    left = {ship: ship_at(table, 1, ship) for ship in range(-1, 5)}
    volley = [left[ship].pop() for ship in (*ships, -1, -1, -1, -1, -1)[:5]]
    for square in volley:
        table.fire(1, square)
    table.wait(1000)
    table.expect(1, "Your turn", 15_000)
    table.wait(2000)
    assert table.reading(1).lines[2] == summary
    assert table.reading(1).lines[3].startswith(("They hit", "They missed all"))
    table.aim(1, volley[0])
    name = square_name(volley[0])
    assert table.reading(1).lines[2] == (
        f"You hit Carrier, {name}" if ships else f"You missed at {name}"
    )


@pytest.mark.parametrize(
    ("rules", "offered"), [("none", False), ("hints", True), ("hints-1", True), ("hints-2", False)]
)
def test_a_hint_is_offered_only_when_the_rules_allow(rules, offered):
    table = playing(rules)
    table.pause(1)
    assert ("Hint" in table.text(1)) == offered


def test_an_early_hint_shows_only_its_best_squares():
    table = playing("hints")
    table.pause(1)
    table.choose(1, "Hint")
    table.expect(1, "Hint: " + table.reading(1).big)
    assert table.reading(1).big in ("E5", "E6", "F5", "F6")
    table.press(1, "up up up up")
    grid = table.grid(1, "target")
    shown = [square for square in lit(table, "target") if square != table.app().screen.cursor]
    assert 8 <= len(shown) <= 12
    assert GREEN in grid
    assert len({grid[square] for square in shown}) >= 5
    assert all(2 <= square // 10 <= 7 and 2 <= square % 10 <= 7 for square in shown)


def test_a_salvo_goes_back_to_counting_marks_once_the_hint_is_taken():
    table = playing("hints salvo")
    table.pause(1)
    table.choose(1, "Hint")
    table.expect(1, "Hint: ")
    table.press(1, "a")
    table.expect(1, "mark 2 of 5")
