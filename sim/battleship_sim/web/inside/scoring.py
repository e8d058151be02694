"""The arena's default games, and their scores in the form that the page draws."""

from __future__ import annotations

from collections.abc import Iterator

from battleship_sim.classroom.gunnery import Job, play
from battleship_sim.classroom.scores import DEFAULT_GAMES, DEFAULT_SEED, Score, draw_fleets


def games_of(entrant: str) -> Iterator[int]:
    """Give the shots of each game that `battleship arena` plays for a level or a bot's file."""
    return play(Job(entrant, 0, DEFAULT_SEED, 0, draw_fleets(DEFAULT_GAMES, 0, DEFAULT_SEED)))


def charted(score: Score) -> dict[str, object]:
    """Give a `Score`, as page/messages.d.ts describes it."""
    games = len(score.shots)
    won = [sum(shots <= limit for shots in score.shots) / games for limit in range(101)]
    return {"name": score.name, "mean": score.mean, "won": won}
