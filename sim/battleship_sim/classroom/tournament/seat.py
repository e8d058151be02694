"""Runs in an entrant's own Python, and answers the referee. Messages are plain enough for JSON.

A game starts with its `options` and a `seed`, and the reply is a `fleet`. Each turn asks for a
`count` of shots, with the `weapons` in hand and the `news` of the last. The reply to that is a
`volley`, or a `launch`.
"""

import random
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from time import monotonic
from typing import Any

from battleship.computer import LEVELS, Opponent, choose_opponent, hide_fleet
from battleship.rules.sea import Answer, Sea
from battleship.rules.weapons import Launch
from battleship_sim.programs.bots import Printed, bot_from
from battleship_sim.programs.fault import Fault, ProgramError
from battleship_sim.programs.limits import GAME, Hear, Limit

Message = dict[str, Any]
TURN = Limit(GAME.most, GAME.most)  # for any one message
TOO_SLOW = f"too slow: over {GAME.most:g} seconds for one game"


class _Seat:
    """Keeps an entrant's game going, from one message to the next."""

    opponent: Opponent

    def __init__(self) -> None:
        self.game = ExitStack()
        self.seconds = 0.0

    def start(self, entrant: str, options: int, seed: int) -> Message:
        self.game.close()
        self.seconds = 0.0
        random.seed(seed)
        if entrant in LEVELS:
            self.opponent = choose_opponent(entrant, Sea(options))
            return {"fleet": list(hide_fleet(entrant, options))}
        bot = self.game.enter_context(bot_from(Path(entrant), Sea(options)))
        self.opponent = bot
        return {"fleet": list(bot.hide() or b"")}

    def aim(self, count: int, weapons: list[int], news: Message) -> Message:
        sea = self.opponent.sea
        for square, *answer in news.get("shots", ()):
            sea.record(square, Answer(*answer))
        if "sonar" in news:
            sea.record_sonar(*news["sonar"])
        aim = next(step for step in self.opponent.think(count, weapons) if step)
        return {"launch": list(aim)} if isinstance(aim, Launch) else {"volley": aim}


_SEAT = _Seat()


def reply(entrant: str, message: Message, tell: Hear) -> Message | Fault:
    """Be a job, for a level or the path of a bot. An empty `fleet` leaves that to the referee."""
    tell(None)
    began = monotonic()
    try:
        with redirect_stdout(Printed()):
            answer = _SEAT.start(entrant, **message) if "seed" in message else _SEAT.aim(**message)
    except ProgramError as error:
        return error.fault
    _SEAT.seconds += monotonic() - began
    return Fault("", None, TOO_SLOW) if _SEAT.seconds > GAME.most else answer
