import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battleship.computer import FREE_HEAT, choose_opponent, study_habits
from battleship.computer.habits import FORMAT, SIZE, _sealed, learn, recall
from battleship.rules import random_fleet
from battleship.rules.options import SMALL_SEA, TEN_SHIPS
from battleship.rules.sea import Sea
from battleship_sim.classroom.gunnery import Job, count_shots, measure
from benchmark_levels import players
from support.games import SPACED

SEAS = (0, SMALL_SEA, TEN_SHIPS)


def learnt(draw, games, habits=b"", options=0):
    for game in range(games):
        habits = learn(habits, draw(game), options)
    return habits


def admiral(habits, options):
    return choose_opponent("admiral", Sea(options), study_habits("admiral", habits, options))


def bias(habits, options=0):
    return admiral(habits, options).bias


def leftward(habits, options=0):
    weights = bias(habits, options)
    return (sum(weights[1:60:10]) + sum(weights[101:160:10])) / sum(
        weights[6:60:10] + weights[106:160:10]
    )


@pytest.mark.exhaustive
def test_it_beats_hard_against_a_player_with_a_habit():
    draw = players()["left half"]
    fleets = [draw(game) for game in range(70)]
    hard, admiral = (sum(measure(Job(level, fleets)).shots) for level in ("hard", "admiral"))
    assert admiral < hard - 3 * len(fleets)


def test_knowing_nothing_it_plays_as_hard_does():
    assert measure(Job("hard", [SPACED])).shots == measure(Job("admiral", [SPACED])).shots


def test_it_seldom_believes_in_a_habit_that_is_not_there():
    biases = [bias(learnt(lambda _: random_fleet(), 12)) for _ in range(30)]
    assert sum(set(weights) == {FREE_HEAT} for weights in biases) >= 18


def test_a_habit_is_trusted_as_evidence_grows_and_fades_when_it_is_dropped():
    left = players()["left half"]
    early, settled = learnt(left, 1), learnt(left, 30)
    assert leftward(early) < leftward(settled)
    assert leftward(settled) > 3
    assert leftward(settled, SMALL_SEA) > 2
    assert 0.6 < leftward(learnt(lambda _: random_fleet(), 50, settled)) < 1.6


@pytest.mark.parametrize("options", SEAS)
def test_what_it_knows_stays_small_however_long_a_player_keeps_one_fleet(options):
    fleet = random_fleet(options)
    habits = learnt(lambda _: fleet, 100, options=options)
    assert len(habits) <= 110
    assert count_shots(admiral(habits, options), fleet) < 60


def test_damaged_habits_count_as_none_and_an_illegal_fleet_teaches_nothing():
    habits = learn(b"", SPACED, 0)
    flipped = [habits[:i] + bytes([habits[i] ^ 4]) + habits[i + 1 :] for i in range(SIZE)]
    for damaged in [*flipped, habits[:-1], habits + b"x", _sealed(b"\x02" + habits[1:-4])]:
        assert not any(b"".join(recall(damaged)))
        assert learn(damaged, SPACED, 0) == habits
    assert learn(habits, bytes(5), 0) == habits
    assert learn(b"", b"", 0) == b""


@settings(max_examples=30)
@given(st.sampled_from(SEAS), st.integers(0, 2**32), st.sampled_from([0.02, 0.5, 1]))
def test_any_counts_with_a_sound_checksum_are_harmless(options, seed, density):
    random.seed(seed)
    counts = [random.randrange(256) * (random.random() < density) for _ in range(SIZE - 6)]
    counts[random.randrange(3)] |= 1
    habits = _sealed(bytes([FORMAT, 200, *counts]))
    assert min(bias(habits, options)) >= 1
    assert len(learn(habits, random_fleet(options), options)) == SIZE
