"""Measures the computer's levels, for docs/opponents.md. Every run is seeded.

python tests/benchmark_levels.py [NAME ...] [--games N]
"""

import argparse
import random
import statistics

from battleship.computer import LEVELS, choose_opponent
from battleship.rules import RuleError, check_fleet, parse_options, random_fleet, ship_squares
from battleship.rules.fleet import UPRIGHT, along_edge, fits
from battleship.rules.options import WEAPONS
from battleship.rules.sea import Sea
from battleship_sim.classroom.gunnery import Job, count_shots, measure
from support.solver import wasted

CAREER = 40  # games against one player, starting with nothing known
CLOSE_CALLS = ("no habit", "like people")  # small differences need more games


def on_ring(square):
    return square // 10 in (0, 9) or square % 10 in (0, 9)


def favouring(test, times=6):
    """Make a player who is so many times likelier to choose a placement that passes a test."""
    places = [[p for p in range(200) if fits(ship, p)] for ship in range(5)]
    weights = [
        [times if test(ship_squares(ship, p), p) else 1 for p in places[ship]] for ship in range(5)
    ]

    def draw(_game):
        while True:
            fleet = bytes(random.choices(*each)[0] for each in zip(places, weights))
            try:
                check_fleet(fleet)
            except RuleError:
                continue
            return fleet

    return draw


def players():
    left = favouring(lambda squares, _: squares[-1] % 10 < 5)
    right = favouring(lambda squares, _: squares[0] % 10 >= 5)
    favourite = random_fleet()
    return {
        "no habit": lambda _game: random_fleet(),
        "left half": left,
        "bottom half": favouring(lambda squares, _: squares[0] >= 50),
        "one quarter": favouring(lambda squares, _: squares[-1] < 50 and squares[0] % 10 >= 5),
        "along an edge": favouring(lambda _, where: along_edge(where)),
        "off the outer ring": favouring(lambda squares, _: not any(map(on_ring, squares))),
        "lying down": favouring(lambda _, where: where >= UPRIGHT),
        "like people, along edges": favouring(lambda _, where: along_edge(where), 2),
        "like people, touching": favouring(lambda squares, _: any(map(on_ring, squares)), 2.6),
        "one fleet, half the time": lambda game: favourite if game % 2 else random_fleet(),
        "left, then right": lambda game: (left if game % CAREER < CAREER // 2 else right)(game),
    }


def scores(level, fleets, options=0, first=0):
    return measure(Job(level, fleets, options, 1, first)).shots


def summary(values):
    error = statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):6.2f} +-{error:.2f}"


def uniform(games, options=0):
    random.seed(1)
    return [random_fleet(options) for _ in range(games)]


def levels(games):
    """Each level's mean score under each sea and fleet."""
    for rules in ("none", "no-touch", "small-sea", "ten-ships", "weapons"):
        options = parse_options(rules)
        for level in LEVELS[:4]:
            print(
                f"{rules:<11}{level:<9}", summary(scores(level, uniform(games, options), options))
            )


def hard(games):
    """The hard level over more games: on uniform fleets, with weapons, and along the edges."""
    print("uniform", summary(scores("hard", uniform(30 * games))))
    print("weapons", summary(scores("hard", uniform(5 * games, WEAPONS), WEAPONS)))
    edges = [random_fleet(edge_weight=10_000) for _ in range(games)]
    print("edges  ", summary(scores("hard", edges)))


def habits(games):
    """The admiral against hard, on the same fleets: over whole careers, and their second halves."""
    print(f"{'':<26}ring  {'hard':<15}{'admiral':<15}{'saved':<15}saved late")
    for name in players():
        random.seed(name)
        careers = max(1, games // CAREER) * (4 if name.startswith(CLOSE_CALLS) else 1)
        draws = [players()[name] for _ in range(careers)]
        fleets = [draw(game) for draw in draws for game in range(CAREER)]
        plain, learnt = scores("hard", fleets), []
        for first in range(0, len(fleets), CAREER):
            learnt += scores("admiral", fleets[first : first + CAREER], first=first)
        saved = [a - b for a, b in zip(plain, learnt)]
        late = [shots for game, shots in enumerate(saved) if game % CAREER >= CAREER // 2]
        charts = [check_fleet(fleet) for fleet in fleets]
        ring = statistics.mean(on_ring(s) for chart in charts for s in range(100) if chart[s])
        print(f"{name:<26}{ring:.0%} ", *map(summary, (plain, learnt, saved, late)), sep="  ")


def empty_water(games):
    """Shots at water that an exhaustive search proves empty."""
    rule_sets = ("none", "no-touch", "salvo", "no-touch salvo", "name-hits salvo")
    for rules in (*rule_sets, "small-sea salvo", "ten-ships salvo"):
        options = parse_options(rules)
        for level in ("medium", "hard"):
            counts = [wasted_shots(level, f, options) for f in uniform(games // 20, options)]
            lost, fired = map(sum, zip(*counts))
            print(f"{rules:<17}{level:<8}{lost} of {fired} shots")


def wasted_shots(level, fleet, options):
    opponent, lost = choose_opponent(level, Sea(options)), []
    think = opponent.think

    def judged(count, weapons):
        *_, aim = think(count, weapons)
        lost.append(wasted(opponent.sea, aim) if isinstance(aim, list) else 0)
        yield aim

    opponent.think = judged
    count_shots(opponent, fleet)
    return sum(lost), len(opponent.sea.shots)


def main():
    benchmarks = {run.__name__: run for run in (levels, hard, habits, empty_water)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=", ".join(benchmarks))
    parser.add_argument("--games", type=int, default=600, help="for most figures")
    flags = parser.parse_args()
    if set(flags.names) - set(benchmarks):
        parser.error("choose from " + ", ".join(benchmarks))
    for name in flags.names or benchmarks:
        print(benchmarks[name].__doc__)
        benchmarks[name](flags.games)


if __name__ == "__main__":
    main()
