"""Draws a knockout from a seed, and plays it through to one champion."""

import random
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass

from battleship.computer import LEVELS
from battleship_sim.classroom.tournament import duel
from battleship_sim.classroom.tournament.duel import Ask, Duel
from battleship_sim.errors import UserError

Seat = Callable[[int], AbstractContextManager[Ask]]  # starts a Python for an entrant
LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")


@dataclass
class Tie:
    """A place in the bracket. `sides` are entrants by number, and one who has a bye is alone."""

    sides: list[int]
    game: Duel | None = None

    @property
    def winner(self) -> int:
        """Who goes on."""
        return self.sides[self.game.winner if self.game else 0]


def draw(names: Sequence[str], seed: int) -> list[list[int]]:
    """Pair the entrants for the first round, with byes spread evenly. Their order plays no part."""
    if len(names) < 2:
        raise UserError(f"a tournament needs two bots or levels, and this has {len(names)}")
    order = sorted(range(len(names)), key=lambda entrant: names[entrant].casefold())
    random.Random(f"draw {seed}").shuffle(order)
    ties = 1 << (len(names) - 1).bit_length() - 1
    byes = 2 * ties - len(names)
    sizes = [1 if tie * byes % ties < byes else 2 for tie in range(ties)]
    return [[order.pop() for _ in range(size)] for size in sizes]


def play(
    pairs: list[list[int]], seat: Seat, options: int, seed: int, played: Callable[[], None]
) -> list[list[Tie]]:
    """Give each round's ties. `played` is called after each game.

    Each branch is played out before the next is begun, so only a few Pythons are alive at once.
    """
    rounds: list[list[Tie]] = [[] for _ in range(len(pairs).bit_length())]
    asks: dict[int, Ask] = {}
    seated: dict[int, ExitStack] = {}

    def settle(stage: int) -> int:
        place = len(rounds[stage])
        tie = Tie([settle(stage - 1), settle(stage - 1)] if stage else pairs[place])
        if len(tie.sides) == 2:
            for entrant in (each for each in tie.sides if each not in seated):
                seated[entrant] = everybody.enter_context(ExitStack())
                asks[entrant] = seated[entrant].enter_context(seat(entrant))
            seats = [asks[entrant] for entrant in tie.sides]
            tie.game = duel.play(seats, options, f"game {seed} {stage} {place}")
            seated[tie.sides[1 - tie.game.winner]].close()
            played()
        rounds[stage].append(tie)
        return tie.winner

    with ExitStack() as everybody:
        settle(len(rounds) - 1)
    return rounds


def round_names(count: int) -> list[str]:
    """Name each round of a tournament that has so many."""
    last = list(LAST_ROUNDS[:count])[::-1]
    return [f"Round {number + 1}" for number in range(count - len(last))] + last


def initials(names: Sequence[str]) -> list[str]:
    """Shorten each pupil's name, and number any that come out alike. A level keeps its own."""

    def shorten(name: str) -> str:
        words = re.findall(r"[^\W\d_]+", re.sub(r"\(.*|\.py\b.*|['\u2019]", "", name))
        return name if name in LEVELS else "".join(word[0].upper() for word in words[:3]) or "?"

    short = list(map(shorten, names))
    counts = Counter(short)
    return [
        each + (f" {short[: at + 1].count(each)}" if counts[each] > 1 else "")
        for at, each in enumerate(short)
    ]
