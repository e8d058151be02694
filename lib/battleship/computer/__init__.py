"""The computer's levels and pupils' bots. Each is given one public sea, and nothing else."""

from __future__ import annotations

from battleship.memory import sweep
from battleship.rules.fleet import random_fleet
from battleship.rules.sea import Sea
from battleship.rules.waters import waters_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from battleship.rules.weapons import Launch

    Thought = Iterator[list[int] | Launch | None]

LEVELS = ("beginner", "easy", "medium", "hard", "admiral")
BOTS_FOLDER = "bots"
LONGEST_BOT_NAME = 60  # bytes: the name is saved with the game
MOST_BOTS = 60
HARD_EDGE_WEIGHT = 3  # a shooter who counts placements looks at the edges last
FREE_HEAT = 16  # what a placement adds to each of its squares, if it covers no hit


class BotError(Exception):
    """A bot failed. The message has its file and line."""

    out_of_memory = False


class Opponent:
    """A way of choosing shots at a sea."""

    def __init__(self, sea: Sea) -> None:
        self.sea = sea

    def think(self, count: int, weapons: Sequence[int] = ()) -> Thought:
        """Yield None after each slice of work, and at last a volley of so many squares.

        If it is given weapons, it may end with the Launch of one in place of the volley.
        """
        volley: list[int] = []
        while len(volley) < count:
            yield None
            volley.append(self.choose(volley))
        yield volley

    def choose(self, aimed: list[int]) -> int:
        """Pick an untried square that is not yet in the volley."""
        raise NotImplementedError


def hide_fleet(level: str, options: int) -> bytes:
    """Place the computer's own ships. Every legal fleet is possible at every level."""
    return random_fleet(options, HARD_EDGE_WEIGHT if level in ("hard", "admiral") else 1)


def study_habits(name: str, habits: bytes, options: int) -> bytes:
    """Give the leanings that a level brings to a game. Only the admiral has any."""
    if name != "admiral" or not habits:
        return b""
    from battleship.computer.admiral import leanings_from

    return leanings_from(habits, waters_of(options))


def choose_opponent(name: str, sea: Sea, leanings: bytes = b"") -> Opponent:
    """Make a level, or the bot in a file of the bots folder."""
    # Each is imported only now, so that the others take no memory.
    if name in ("hard", "admiral"):
        from battleship.computer import clues, cover  # noqa: F401

        sweep()  # so that the rest of the level fills the gaps that loading those has left
        from battleship.computer.hard import Hard

        sweep()
        return Hard(sea, leanings)
    if name in LEVELS:
        from battleship.computer.simple import Beginner, Easy, Medium

        return (Beginner, Easy, Medium)[LEVELS.index(name)](sea)
    from battleship.computer.bot import Bot

    return Bot(sea, BOTS_FOLDER + "/" + name)
