"""What holds for every sea, fleet and set of options."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battleship.play.record import Recorder
from battleship.rules import (
    HIT,
    MISS,
    SUNK,
    RuleError,
    check_fleet,
    parse_options,
    random_fleet,
    ship_name,
    ship_squares,
    waters_of,
)
from battleship.rules import options as rule
from battleship.rules.audit import audit
from battleship.rules.fleet import fits, placements_through
from battleship.rules.log import COMMIT, FIRE, REVEAL, Log, fire_move, start_move, start_size
from battleship.rules.match import Match
from battleship.rules.names import OFF_GRID, OVERLAP, TOUCH
from battleship.rules.presets import preset_name
from battleship.rules.sea import CLEAR, WRECK
from battleship.rules.weapons import Launch
from battleship_sim.referee.judging import referee
from support.games import LEGAL_OPTIONS

SEAS = (0, rule.SMALL_SEA, rule.TEN_SHIPS)
ARMED = [options for options in LEGAL_OPTIONS if options & rule.WEAPONS]
ANY_OPTIONS = st.sampled_from(LEGAL_OPTIONS + ARMED * 3)
LONGEST_MOVE = 38  # what a message has room for, beside a status


def any_aim(game):
    weapons = game.weapons_in_hand(game.turn)
    if weapons and random.random() < 0.1:
        return Launch(random.choice(weapons), random.choice(game.target.untried()))
    return random.sample(game.target.untried(), game.shots_due)


def moves_of(log, fleets):
    """Yield an honest game's moves. Each must be applied before the next is asked for."""
    while log.due:
        seat, secret = log.writer, bytes(16) + fleets[log.writer]
        if log.due == COMMIT:
            yield COMMIT + log.seal(seat, secret)
        elif log.due == FIRE:
            yield fire_move(any_aim(log.game))
        else:
            yield REVEAL + secret if log.due == REVEAL else log.honest_answer(fleets[seat])


def new_game(options, seed):
    random.seed(seed)
    return Log(start_move(b"game", Match(options), seed % 2)), [random_fleet(options) for _ in "12"]


def check_marks(sea, chart):
    afloat = {chart[square] - 1 for square in sea.untried() if chart[square]}
    assert sorted(afloat) == sea.afloat
    assert sea.unhit == sum(bool(chart[square]) for square in sea.untried())
    for square, mark in enumerate(sea.marks):
        assert not mark or sea.waters.holds(square)
        assert not mark or (mark in (CLEAR, MISS)) == (not chart[square])
        assert mark != WRECK or chart[square] - 1 not in afloat


@settings(max_examples=40)
@given(ANY_OPTIONS, st.integers(0, 2**32))
@pytest.mark.exhaustive
def test_an_honest_game_marks_only_the_truth_and_passes_the_audit(options, seed):
    log, fleets = new_game(options, seed)
    game, charts = log.game, [check_fleet(fleet, options) for fleet in fleets]
    for move in moves_of(log, fleets):
        seat = log.writer
        assert len(move) <= LONGEST_MOVE
        log.check(move)
        log.apply(move)
        if move[:1] == b"A":
            check_marks(game.seas[seat], charts[seat])
    assert not game.seas[1 - game.winner].afloat
    assert game.seas[game.winner].afloat
    for seat in (0, 1):
        audit(log, seat)
        volleys = [n for n, shooter in zip(game.volleys, game.volley_seats) if shooter == seat]
        assert sum(volleys) == len(game.seas[1 - seat].shots)
        results = [game.seas[seat].answer(n).result for n in range(len(game.seas[seat].shots))]
        hit = sum(game.waters.lengths) - game.seas[seat].unhit
        assert results.count(HIT) + results.count(SUNK) == hit


@settings(max_examples=12)
@given(ANY_OPTIONS, st.integers(0, 2**32))
@pytest.mark.exhaustive
def test_check_and_apply_refuse_the_same_moves_and_a_refusal_changes_nothing(options, seed):
    log, fleets = new_game(options, seed)
    game = log.game

    def state():
        seas = [repr(vars(sea)) for sea in game.seas]
        return bytes(log.data), log.due, log.writer, repr(vars(game)), seas

    for move in moves_of(log, fleets):
        wrong = random.choice([move[:1], b"W", b"F", b"A", b""]) + random.randbytes(
            random.randrange(3)
        )
        try:
            log.check(wrong)
        except RuleError:
            before = state()
            with pytest.raises(RuleError):
                log.apply(wrong)
            assert state() == before
        log.apply(move)


@pytest.mark.parametrize("edition", ["battleship", "sea-battle"])
@pytest.mark.parametrize(
    "words", ["small-sea salvo", "ten-ships name-hits bonus-shot", "weapons show-wrecks hints-2"]
)
@pytest.mark.sampled
def test_the_referee_agrees_with_the_printed_record(words, edition, tmp_path, capsys):
    log, fleets = new_game(parse_options(words), 3)
    lines = []
    recorder = Recorder(lines.append, edition)
    recorder.begin(log)
    for move in moves_of(log, fleets):
        log.apply(move)
        recorder.update(log)
    (tmp_path / "record.txt").write_text("\n".join(lines))
    referee("record.txt")
    assert capsys.readouterr().out.splitlines() == [*lines[2:-3], lines[-1]]
    assert bool(log.game.uses) == ("weapons" in words)


@pytest.mark.parametrize("options", SEAS)
def test_each_placement_on_the_sea_is_found_through_its_squares(options):
    waters = waters_of(options)
    for ship in waters.ships:
        legal = [where for where in range(256) if fits(ship, where, options)]
        assert len(legal) == 2 * waters.size * (waters.size + 1 - waters.lengths[ship])
        lying = {tuple(ship_squares(ship, where, options)) for where in legal}
        assert {square for squares in lying for square in squares} == set(waters.squares)
        for square in waters.squares:
            through = placements_through(ship, square, options)
            found = sorted(tuple(ship_squares(ship, where, options)) for where in through)
            assert found == sorted(squares for squares in lying if square in squares)


@pytest.mark.parametrize("options", SEAS)
def test_random_fleets_are_legal_and_use_the_whole_sea(options):
    charts = [check_fleet(random_fleet(options), options) for _ in range(200)]
    used = [square for square in range(100) if any(chart[square] for chart in charts)]
    assert bytes(used) == waters_of(options).squares


@pytest.mark.parametrize(
    ("options", "fleet", "broken", "cause"),
    [
        (rule.SMALL_SEA, [5, 20, 40, 60], OFF_GRID, "the Battleship at A6 is off the grid"),
        (rule.SMALL_SEA, [0, 20, 40, 80], OFF_GRID, "the Destroyer at I1 is off the grid"),
        (rule.TEN_SHIPS, [0, 20, 40, 60, 80, 5, 99, 99, 66, 28], OVERLAP, "Patrol boat overlaps"),
        (rule.TEN_SHIPS, [0, 20, 40, 60, 80, 14, 99, 44, 66, 28], TOUCH, "Destroyer touches"),
    ],
)
def test_an_error_says_which_rule_was_broken_and_names_the_ship(options, fleet, broken, cause):
    with pytest.raises(RuleError, match=cause) as caught:
        check_fleet(bytes(fleet), options)
    assert caught.value.rule == broken


def test_ships_are_named_for_their_fleet():
    assert [ship_name(0, e, rule.SMALL_SEA) for e in ("battleship", "sea-battle")] == [
        "Battleship",
        "Cruiser",
    ]
    names = [ship_name(ship, "sea-battle", rule.TEN_SHIPS) for ship in (0, 2, 3, 9)]
    assert names == ["Battleship", "Cruiser", "Destroyer", "Patrol boat"]


def test_the_menu_and_the_rules_agree_on_which_options_conflict():
    bits = [1 << bit for bit in range(len(rule.WORDS))]
    for first in bits:
        refused = [second for second in bits if first | second not in LEGAL_OPTIONS]
        assert sum(refused) == rule.conflicts(first)
        for second in refused:
            with pytest.raises(RuleError, match=rule.option_words(first)):
                rule.check_options(first | second)


def test_ten_ships_with_no_touch_spelt_out_is_the_same_preset():
    options = parse_options("ten-ships no-touch bonus-shot show-wrecks")
    assert preset_name(options) == preset_name(options | rule.NO_TOUCH) == "Morskoy Boy"


def test_only_terms_with_a_new_option_are_longer_than_an_older_unit_takes():
    for options in LEGAL_OPTIONS:
        start = start_move(b"game", Match(options), 0)
        assert start_size(start + b"hard") == len(start) == 15 + (options > rule.COMMON_OPTIONS)
        assert Log(start).game.options == rule.plainest(options)


@pytest.mark.parametrize("last", [b"", b"\x00", b"\x03", b"\x20", b"\x01\x00"])
def test_terms_with_a_missing_or_impossible_last_byte_are_refused(last):
    with pytest.raises(RuleError):
        Match.unpack(Match(rule.SMALL_SEA).pack()[:-1] + last)


def test_one_players_hints_follow_them_when_the_seats_are_swapped():
    flipped = Match(rule.HINTS_1).flipped().options
    assert [rule.has_hints(flipped, seat) for seat in (0, 1)] == [False, True]
    both = rule.HINTS_1 | rule.HINTS_2
    assert Match(both).flipped().options == both
