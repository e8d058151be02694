"""The arena's fleets, statistics and places, with no process or terminal in them."""

from __future__ import annotations

import math
import random
import statistics
from dataclasses import dataclass, field

from battleship.rules import random_fleet

DEFAULT_GAMES = 200
DEFAULT_SEED = 1
COLUMNS = ("bot", "games", "mean", "median", "p95", "max", "error")


def draw_fleets(count: int, options: int, seed: int) -> list[bytes]:
    """Draw fleets uniformly from all that are legal."""
    random.seed(seed)
    return [random_fleet(options) for _ in range(count)]


@dataclass
class Score:
    """The shots that each of an entrant's games took. One that failed gets no figures."""

    name: str
    shots: list[int] = field(default_factory=list)
    error: str = ""

    @property
    def mean(self) -> float | None:
        """The mean shots a game."""
        return None if self.error or not self.shots else statistics.fmean(self.shots)

    def row(self) -> list[str]:
        """Give a value for each of COLUMNS."""
        shots = sorted(self.shots)
        figures = [""] * 4
        if self.mean:
            p95 = shots[math.ceil(0.95 * len(shots)) - 1]
            figures = [
                f"{self.mean:.2f}",
                f"{statistics.median(shots):g}",
                str(p95),
                str(shots[-1]),
            ]
        return [self.name, str(len(shots)), *figures, self.error]


def ranked(scores: list[Score]) -> list[tuple[int | None, Score]]:
    """Give each score its place, best first. Means that print alike tie, and a failure has none."""
    means = [round(score.mean, 2) for score in scores if score.mean]
    places = [
        (1 + sum(mean < round(score.mean, 2) for mean in means) if score.mean else None, score)
        for score in scores
    ]
    return sorted(places, key=lambda entry: (entry[0] or math.inf, entry[1].name.casefold()))
