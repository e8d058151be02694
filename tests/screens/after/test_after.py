import pytest

from battleship.device.buttons import NAMES
from battleship.rules import parse_options, parse_square
from battleship.screens.after.victory import FANFARE
from support.scenes import GREEN, hulls, lit, ships_at, sink_them_all, solo, win
from support.table import Table


@pytest.fixture
def table():
    table = solo(level="beginner")
    win(table, misses=3)
    return table


def test_the_result_says_whose_figures_they_are(table):
    unhit = table.game().seas[0].unhit
    table.expect(1, f"You win! You fired 20 shots, with {unhit} squares unhit")


@pytest.mark.parametrize("flashing", [True, False])
def test_a_win_is_cheered_in_words_and_sound_and_in_lights_if_they_may_move(flashing):
    table = solo(level="beginner", flashing=flashing)
    sink_them_all(table)
    hardware, frames = table.unit[1].hardware, set()
    hardware.pitches = []
    table.expect(1, "WIN!")
    table.each_tick = lambda: frames.add((*table.grid(1, "own"), *table.grid(1, "target")))
    table.wait(1500)
    table.expect(1, "WIN! You win! A: skip", 0)
    assert len(frames) > 20 if flashing else len(frames) == 1
    assert set(hardware.pitches) >= set(FANFARE[::2])
    table.expect(1, "> Rematch", 1000)


@pytest.mark.parametrize("button", NAMES)
def test_any_press_skips_the_cheering_and_chooses_nothing(button):
    table = solo(level="beginner")
    sink_them_all(table)
    table.expect(1, "WIN!")
    table.wait(700)
    table.press(1, [button, "a"])
    table.expect(1, "> Rematch", 0)


def test_a_loss_gives_their_figures_and_shows_the_ships_that_were_never_found():
    table = solo(level="hard")
    for square in [s for s in range(100) if s not in ships_at(table, 1)]:
        if table.game().winner is None:
            table.expect(1, "Your turn", 5000)
            table.fire(1, square)
            table.wait(800)
    table.expect(1, f"They win! They fired {len(table.game().seas[0].shots)} shots, with 17")
    assert hulls(table, "target") == ships_at(table, 1)


@pytest.mark.parametrize(
    ("scoring", "words"),
    [
        (0, "Wins: You 1, Them 0"),
        (1, "Shots in best win: You 17, Them none"),
        (2, "Squares kept in wins: You {unhit}, Them 0"),
    ],
)
def test_a_match_says_which_game_it_is_and_what_its_scoring_counts(scoring, words):
    table = solo(level="beginner", games=3, scoring=scoring)
    win(table)
    table.choose(1, "More")
    words = words.format(unhit=table.game().seas[0].unhit)
    table.expect(1, "Game 1 of 3 over " + words)
    table.wait(700)
    table.choose(1, "Next game")
    table.expect(1, "Game 2 of 3 " + words)


def test_review_shows_its_buttons_steps_through_the_shots_and_gives_the_figures(table):
    shots = table.shots()
    table.choose(1, "Review")
    table.expect(1, "<> shot  ^v sinking A: figures  B: back")
    table.press(1, "a")
    assert table.reading(1).lines[2].split() == [
        "You",
        "20",
        "85%",
        str(table.game().seas[0].unhit),
    ]
    table.press(1, "a right")
    assert lit(table, "target") == ships_at(table, 1)
    table.press(1, "right right right left")
    table.expect(1, f"Shot 2 of {len(shots)} They")
    assert table.reading(1).lines[1].endswith(shots[1][1])
    table.press(1, "b")
    table.choose(1, "Rematch")
    table.expect(1, "YOUR FLEET")


def test_review_jumps_between_sinkings(table):
    sinkings = [number for number, shot in enumerate(table.shots(), 1) if shot[2] == "sunk"]
    table.choose(1, "Review")
    table.press(1, "down")
    for button, numbers in (("down", sinkings), ("up", sinkings[-2::-1])):
        for number in numbers:
            table.press(1, button)
            table.expect(1, f"Shot {number} of")
            table.expect(1, " sank ")


def test_review_says_where_hard_would_have_fired(table):
    table.choose(1, "Review")
    table.press(1, "right right")  # the first shot, in a corner of the open water
    table.expect(1, "Hard would try")
    advice = table.reading(1).lines[2].split()[-1]
    assert advice in ("E5", "E6", "F5", "F6")
    assert table.grid(1, "target")[parse_square(advice)] == GREEN


@pytest.mark.parametrize(
    "rules", ["weapons", "small-sea salvo", "ten-ships show-wrecks bonus-shot"]
)
@pytest.mark.sampled
def test_review_coaches_every_shot_under_any_rules_and_mostly_agrees_with_hard(rules):
    table = Table(level="hard", options=parse_options(rules))
    table.play("Play computer")
    table.wait(800)
    table.choose(1, "Review")
    table.press(1, "right")
    agreed = []
    for shooter in table.game().order:
        table.press(1, "right")
        while not table.reading(1).lines[2]:
            table.wait(50)
        if shooter:
            agreed.append("would try" not in table.text(1))
    assert sum(agreed) > len(agreed) / 2


def test_one_b_too_many_after_review_keeps_the_game_until_another_begins(table):
    game = table.saved().log.game_id
    table.choose(1, "Review")
    table.press(1, "b b b b")
    table.expect(1, "BATTLESHIP > Play computer")
    table.restart()
    table.choose(1, "Last game")
    table.expect(1, "You win!")
    assert table.saved().log.game_id == game
    table.press(1, "b a")
    table.expect(1, "YOUR FLEET")
