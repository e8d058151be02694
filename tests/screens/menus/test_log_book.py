"""The log book, the missions and what the admiral knows."""

import pytest

from battleship.play.missions import MISSIONS
from battleship.rules import parse_options
from battleship.storage import save
from battleship.storage.log_book import LogBook
from support.scenes import GREEN, screens_seen, sink_them_all, skip_to_result, solo, win
from support.table import Table

GOLD = (26, 20, 0)


def rematch(table, misses):
    table.choose(1, "Rematch")
    table.to_battle("Play computer")
    win(table, misses)


def page(table, name, unit=1):
    table.restart(unit)
    table.choose(unit, "Log book")
    while "> " + name not in table.text(unit):
        table.press(unit, "down")
    return " ".join(table.reading(unit).lines[3:]).strip()


def resign(table, unit=1):
    table.pause(unit)
    table.choose(unit, "Resign")
    table.choose(unit, "Yes")
    table.wait(1000)


def start_mission(table):
    for item in ("Missions", "OK", "1 First patrol", "Start"):
        table.choose(1, item)
    table.to_battle("Play computer")


def test_wins_losses_and_the_best_game_are_kept_and_a_beaten_best_is_announced():
    table = solo(level="beginner")
    win(table, misses=4)
    assert "New best" not in table.text(1)
    rematch(table, 2)
    table.expect(1, "New best! It was 21")
    rematch(table, 3)
    assert "New best" not in table.text(1)
    table.choose(1, "Rematch")
    resign(table)
    assert page(table, "beginner") == "Won 3, lost 1 Best: 19 shots"
    assert page(table, "easy") == "No games yet"


def test_a_best_on_the_small_sea_is_kept_apart():
    table = solo(level="beginner", options=parse_options("small-sea"))
    win(table)
    assert page(table, "beginner") == "Won 1, lost 0 Small sea: 12 shots"


@pytest.mark.parametrize("share", [0, 0.5, 1])
@pytest.mark.parametrize("kind", [save.HABITS, save.LOG_BOOK])
@pytest.mark.sampled
def test_a_power_cut_while_a_game_is_counted_neither_loses_nor_doubles_it(kind, share):
    table = solo(level="beginner")
    flash, journal = table.unit[1].flash, table.session().journal
    append = journal.append

    def cut(record):
        flash.fate = (lambda: share) if record[:1] == kind else None
        return append(record)

    journal.append = cut
    win(table)
    assert not table.app()
    flash.fate = None
    table.restart()
    habits = table.session().journal.latest(save.HABITS)
    assert page(table, "beginner") == "Won 1, lost 0 Best: 17 shots"
    assert table.session().journal.latest(save.HABITS) == habits


def test_the_score_against_the_last_linked_partner_runs_on_until_there_is_another():
    table = Table(2)
    for loser in (2, 1, 2):
        table.to_battle()
        resign(table, loser)
        skip_to_result(table, 3 - loser)
        for unit in table.units:
            table.press(unit, "b")
    assert page(table, "Last linked") == "You won 2 They won 1"
    assert page(table, "Last linked", 2) == "You won 1 They won 2"
    table.unit[2].unit_id = b"3333"
    for unit in table.units:
        table.restart(unit)
    table.to_battle()
    resign(table)
    assert page(table, "Last linked") == "You won 0 They won 1"


def test_clearing_takes_a_confirmation_and_spares_the_stars_unless_asked():
    table = Table()
    start_mission(table)
    win(table)
    for reply, words, stars in (
        ("No", "Won 1", 3),
        ("Scores only", "No games", 3),
        ("Everything", "No games", 0),
    ):
        table.restart()
        for item in ("Log book", "Clear", reply):
            table.choose(1, item)
        assert page(table, "beginner").startswith(words)
        assert LogBook(table.session().journal).stars[0] == stars
        assert (len(table.session().journal.latest(save.HABITS)) > 5) == bool(stars)


def test_all_that_lasts_survives_the_journals_rewrite():
    table = Table(games=3)
    start_mission(table)
    win(table)
    table.app().settings.mute = True
    table.app().save_settings()
    journal = table.session().journal
    before = [journal.latest(kind) for kind in save.LASTING]
    while journal.free >= save.LONGEST_GAME:
        journal.append(b"zzzzzzz")
    table.choose(1, "Try again")
    assert table.unit[1].flash.erases == 1
    table.restart()
    assert all(before)
    assert [table.session().journal.latest(kind) for kind in save.LASTING] == before


def test_the_admiral_is_told_of_earlier_fleets_and_never_of_the_present_one(monkeypatch):
    from battleship.play import solo as solo_mode

    told, study = [], solo_mode.study_habits
    monkeypatch.setattr(
        solo_mode, "study_habits", lambda *args: told.append(args[1]) or study(*args)
    )
    table = Table(level="admiral")
    table.play("Play computer", until=lambda: len(table.shots()) > 20)
    table.restart()
    table.play("Play computer")
    assert told == [b"", b""]
    table.wait(800)
    table.choose(1, "Rematch")
    table.to_battle("Play computer")
    assert told[-1]


def test_twelve_missions_go_from_beginner_on_the_small_sea_to_the_admiral_a_rule_at_a_time():
    assert len(MISSIONS) == 12
    assert (MISSIONS[0].level, MISSIONS[0].options) == ("beginner", parse_options("small-sea"))
    assert MISSIONS[-1].level == "admiral"
    met = 0
    for mission in MISSIONS:
        assert (mission.options & ~met).bit_count() == bool(mission.options)
        assert mission.shots_for_three < mission.shots_for_two
        met |= mission.options


@pytest.mark.parametrize(
    ("stars", "words"),
    [
        (1, "A new star! 1 star of 3 34 shots: try for 33"),
        (2, "2 new stars! 2 stars of 3 33 shots: try for 23"),
        (3, "3 new stars! 3 stars of 3 You fired 23 shots"),
    ],
)
@pytest.mark.sampled
def test_a_mission_earns_stars_by_its_shots_and_opens_the_next(stars, words):
    first = MISSIONS[0]
    shots = (first.shots_for_two + 1, first.shots_for_two, first.shots_for_three)[stars - 1]
    table = Table()
    table.choose(1, "Missions")
    table.press(1, "a down a")
    table.expect(1, "Win mission 1 to open")
    table.press(1, "b b")
    start_mission(table)
    win(table, misses=shots - 12)
    table.expect(1, "Mission won! " + words)
    table.choose(1, "Missions")
    table.expect(1, "> 2 Roll call")
    table.expect(1, MISSIONS[1].briefing)
    assert table.grid(1, "target").count(GOLD) == stars
    assert table.grid(1, "own").count(GREEN) == 1
    table.press(1, "up")
    table.expect(1, f"You have {stars} star")
    table.expect(1, first.briefing)
    table.press(1, "a")
    table.expect(1, "1 star for a win 2 stars in 33 shots 3 stars in 23 shots")


@pytest.mark.parametrize(
    ("held", "words"),
    [(1, "STAR A new star! 2 stars of 3"), (2, ""), (3, "")],
)
def test_only_a_star_that_is_new_is_cheered_and_only_once(held, words):
    table = Table()
    book = LogBook(table.session().journal)
    book.stars[0] = held
    book.save()
    for item in ("Missions", "1 First patrol", "Start"):
        table.choose(1, item)
    table.to_battle("Play computer")
    sink_them_all(table, misses=MISSIONS[0].shots_for_two - 12)
    seen = screens_seen(table, 6000)
    assert [each for each in seen if "STAR" in each] == [words + " A: skip"] * bool(words)
    assert ("A new star!" if words else f"Your best is {held} stars") in seen[-1]
    table.restart()
    table.choose(1, "Last game")
    table.expect(1, f"Mission won! 2 stars of 3 Your best is {max(held, 2)} stars", 0)


def test_trying_again_cheers_only_the_stars_that_the_last_try_did_not_earn():
    first, table = MISSIONS[0], Table()
    start_mission(table)
    for shots, words in (
        (first.shots_for_two, "2 new stars! 2 stars of 3"),
        (first.shots_for_two, "2 stars of 3 Your best is 2 stars"),
        (first.shots_for_three, "A new star! 3 stars of 3"),
        (first.shots_for_two + 1, "1 star of 3 Your best is 3 stars"),
    ):
        win(table, misses=shots - 12)
        table.expect(1, "Mission won! " + words)
        table.choose(1, "Try again")
        table.to_battle("Play computer")


def test_the_map_is_explained_beside_its_lights_until_a_mission_is_won():
    table = Table()
    table.choose(1, "Missions")
    table.expect(1, "One grid is your map: a dot is a mission. The other grid shows the stars")
    lights = table.grid(1, "own"), table.grid(1, "target")
    table.press(1, "a")
    table.expect(1, "> 1 First patrol")
    assert (table.grid(1, "own"), table.grid(1, "target")) == lights


def test_a_lost_mission_earns_nothing_and_a_worse_win_takes_nothing_away():
    table = Table()
    start_mission(table)
    resign(table)
    assert LogBook(table.session().journal).stars[0] == 0
    for misses in (0, MISSIONS[0].shots_for_three):
        table.choose(1, "Try again")
        table.to_battle("Play computer")
        win(table, misses)
        assert LogBook(table.session().journal).stars[0] == 3


@pytest.mark.parametrize("number", range(12))
@pytest.mark.sampled
def test_every_mission_is_briefed_and_starts_under_its_rules(number):
    table = Table()
    book = LogBook(table.session().journal)
    book.stars[:number] = b"\x01" * number
    book.save()
    table.choose(1, "Missions")
    table.press(1, "" if number else "a")
    table.expect(1, MISSIONS[number].briefing)
    table.press(1, "a a")
    table.play("Play computer", until=lambda: len(table.shots()) > 3)
    assert table.game().options == MISSIONS[number].options
    assert table.session().mode.level == MISSIONS[number].level


def test_a_missions_first_win_beats_no_best_from_another_mission():
    table = Table()
    start_mission(table)
    win(table, misses=6)
    table.choose(1, "Missions")
    table.press(1, "a a")
    table.to_battle("Play computer")
    win(table)
    table.expect(1, "Mission won!")
    assert (table.session().mode.mission, "best" in table.text(1)) == (1, False)
