"""The arena's statistics and places, with no process or terminal in them."""

import math
import statistics
from dataclasses import dataclass, field

from battleship_sim.programs.fault import Fault

COLUMNS = ("bot", "games", "mean", "median", "p95", "max", "error")


@dataclass
class Score:
    """The shots that each of an entrant's games took. One that failed gets no figures."""

    name: str
    shots: list[int] = field(default_factory=list)
    fault: Fault | None = None

    @property
    def mean(self) -> float | None:
        """The mean shots a game."""
        return None if self.fault or not self.shots else statistics.fmean(self.shots)

    def __str__(self) -> str:
        if self.fault:
            return str(self.fault)
        return f"Over {len(self.shots)} games, your bot needs {self.mean:.1f} shots a game."

    def row(self) -> list[str]:
        """Give a value for each of COLUMNS."""
        shots = sorted(self.shots)
        figures = [""] * 4
        if self.mean:
            p95 = shots[math.ceil(0.95 * len(shots)) - 1]
            figures = [f"{n:g}" for n in (statistics.median(shots), p95, shots[-1])]
            figures.insert(0, f"{self.mean:.2f}")
        return [self.name, str(len(shots)), *figures, str(self.fault or "")]


def ranked(scores: list[Score]) -> list[tuple[int | None, Score]]:
    """Give each score its place, best first. Means that print alike tie, and a failure has none."""
    means = [round(score.mean, 2) for score in scores if score.mean]
    places = [
        (1 + sum(mean < round(score.mean, 2) for mean in means) if score.mean else None, score)
        for score in scores
    ]
    return sorted(places, key=lambda entry: (entry[0] or math.inf, entry[1].name.casefold()))
