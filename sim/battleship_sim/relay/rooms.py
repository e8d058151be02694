"""Who is paired with whom. There is no I/O here, and no clock.

A room is known by a long random key, which its host makes up. The short code only invites: the
first to give it is told the key, and it then stops working. Both players keep the key, so they
can always come back, even to a relay that has restarted and forgotten them.
"""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from battleship_sim.relay.allowance import Allowance
from battleship_sim.relay.protocol import AWAY, HERE, INVITED, Refusal, code_of, tidy

MOST_ROOMS = 1000
EMPTY_SECONDS = 3600  # that a room is kept with nobody in it, while its code is being sent
# So many at once, and so many more each second
WRONG_CODES_FROM_ONE, WRONG_CODES_FROM_ALL = (10, 0.1), (200, 1.0)
HOST, GUEST = 0, 1

Player = TypeVar("Player")


class RefusedError(Exception):
    """A player is not let in."""

    def __init__(self, why: Refusal) -> None:
        self.why = why


@dataclass
class Room(Generic[Player]):
    """Two seats. Once it is `paired`, its code is spent."""

    key: str
    code: str
    players: list[Player | None] = field(default_factory=lambda: [None, None])
    paired: bool = False

    def friend_of(self, seat: int) -> str:
        """Say how the other seat's player stands."""
        return HERE if self.players[1 - seat] else AWAY if self.paired else INVITED


class Rooms(Generic[Player]):
    """Every room. `now` is in seconds."""

    def __init__(self, now: float) -> None:
        self._by_key: dict[str, Room[Player]] = {}
        self._by_code: dict[str, Room[Player]] = {}  # those that are not yet paired
        self._empty_since: dict[str, float] = {}  # by key, the oldest first
        self._tries: dict[str, Allowance] = {}  # by address
        self._everybodys_tries = Allowance(*WRONG_CODES_FROM_ALL, now)

    def with_key(self, key: str, inviting: bool, now: float) -> Room[Player]:
        """Find a room, or make it. A host is `inviting` until it hears that its guest has come."""
        self._forget_the_old(now)
        if key not in self._by_key:
            if len(self._by_key) >= MOST_ROOMS:
                if not self._empty_since:
                    raise RefusedError(Refusal.FULL)
                self._forget(next(iter(self._empty_since)))
            room = self._by_key[key] = Room(key, code_of(key))
            self._by_code.setdefault(room.code, room)
        if not inviting:
            self._pair(self._by_key[key])
        return self._by_key[key]

    def with_code(self, code: str, address: str, now: float) -> Room[Player]:
        """Spend a code. After too many wrong ones, even a right one is refused for a while."""
        self._forget_the_old(now)
        tries = self._tries.get(address) or Allowance(*WRONG_CODES_FROM_ONE, now)
        if min(tries.left(now), self._everybodys_tries.left(now)) < 1:
            raise RefusedError(Refusal.TOO_MANY_TRIES)
        room = self._by_code.get(tidy(code))
        if not room:
            self._tries = {who: its for who, its in self._tries.items() if its.left(now) < its.most}
            self._tries[address] = tries
            tries.spend(1, now)
            self._everybodys_tries.spend(1, now)
            raise RefusedError(Refusal.NO_SUCH_CODE)
        self._pair(room)
        return room

    def enter(self, room: Room[Player], seat: int, player: Player) -> Player | None:
        """Seat a player, and give whoever was there: most likely their own dead connection."""
        self._empty_since.pop(room.key, None)
        before, room.players[seat] = room.players[seat], player
        return before

    def leave(self, room: Room[Player], seat: int, player: Player, now: float) -> None:
        """Free a player's seat, unless they have been replaced."""
        if room.players[seat] is player:
            room.players[seat] = None
            if not any(room.players):
                self._empty_since[room.key] = now

    def _pair(self, room: Room[Player]) -> None:
        room.paired = True
        if self._by_code.get(room.code) is room:
            del self._by_code[room.code]

    def _forget_the_old(self, now: float) -> None:
        while now - next(iter(self._empty_since.values()), now) > EMPTY_SECONDS:
            self._forget(next(iter(self._empty_since)))

    def _forget(self, key: str) -> None:
        del self._empty_since[key]
        self._pair(self._by_key.pop(key))
