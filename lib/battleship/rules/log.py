"""A game as one public list of moves. The same bytes are the save and the protocol.

    START, COMMIT, COMMIT, (FIRE, ANSWER)..., END if somebody resigns, REVEAL, REVEAL

At every point one seat, the writer, may add the next move. A move is a letter and its
details: see docs/protocol.md.
"""

from __future__ import annotations

import hashlib

from battleship.rules.game import Game
from battleship.rules.match import TERMS_SIZE, TOSS, Match
from battleship.rules.names import RuleError
from battleship.rules.options import SHOW_WRECKS
from battleship.rules.sea import SUNK, Answer, answer_code, answer_of

START = b"S"
COMMIT = b"C"
FIRE = b"F"
ANSWER = b"A"
END = b"E"
REVEAL = b"R"
DONE = b""  # what is due when the log is complete

SALT_SIZE = 16  # a secret is this much salt, then the fleet
SECRET_SIZE = SALT_SIZE + 5
HASH_SIZE = 20
START_SIZE = 6 + TERMS_SIZE


def start_move(game_id: bytes, match: Match, coin: int) -> bytes:
    """Open a game. The coin, 0 or 1, picks who shoots first if the match does not say."""
    return START + game_id + match.pack() + bytes([coin if match.opener == TOSS else match.opener])


def answer_move(answers: list[Answer]) -> bytes:
    """Write the answers to a volley."""
    details = []
    for answer in answers:
        details.append(answer_code(answer))
        if answer.placement is not None:
            details.append(answer.placement)
    return ANSWER + bytes(details)


class Log:
    """A game's moves, and the state that they add up to. Only `apply` changes it."""

    def __init__(self, start: bytes) -> None:
        if len(start) != START_SIZE or start[:1] != START:
            raise RuleError("the game has no proper start")
        self.game_id = start[1:5]
        self.match = Match.unpack(start[5:-1])
        if start[-1] > 1 or self.match.opener not in (TOSS, start[-1]):
            raise RuleError("the wrong player starts")
        self.game = Game(self.match.options, start[-1])
        self.commits: list[bytes] = []
        self.secrets: list[bytes] = []  # as they are revealed
        self.data = bytearray([START_SIZE]) + start  # each move, after a byte for its length
        self.due = COMMIT  # the letter of the next move. END may stand in for FIRE.
        self.writer = 0

    def move_at(self, offset: int) -> bytes:
        """Give the move that starts at an offset in `data`."""
        return bytes(self.data[offset + 1 : offset + 1 + self.data[offset]])

    def seal(self, seat: int, secret: bytes) -> bytes:
        """Hash a secret, so that it can be promised now and shown later."""
        # SHA-1, because CircuitPython has no SHA-256 before 10.1.
        sha = hashlib.new("sha1")
        sha.update(self.game_id + bytes([seat]) + secret)
        return sha.digest()

    def check(self, move: bytes) -> None:
        """Raise RuleError unless this may be the next move."""
        letter, details = move[:1], move[1:]
        if letter == END and self.due == FIRE:
            sound = details in (b"\x00", b"\x01")
        elif letter != self.due or letter == DONE:
            raise RuleError("the move is out of turn")
        elif letter == FIRE:
            self.game.check_volley(list(details))
            return
        elif letter == ANSWER:
            self.game.check_answers(self._read_answers(details))
            return
        else:
            sound = len(details) == (HASH_SIZE if letter == COMMIT else SECRET_SIZE)
        if not sound:
            raise RuleError("the move is garbled")

    def apply(self, move: bytes) -> None:
        """Add a move that has passed `check`."""
        letter, details = move[:1], move[1:]
        if letter == COMMIT:
            self.commits.append(details)
        elif letter == FIRE:
            self.game.fire(list(details))
        elif letter == ANSWER:
            self.game.answer(self._read_answers(details))
        elif letter == END:
            self.game.resign(details[0])
        else:
            self.secrets.append(details)
        self.data.append(len(move))
        self.data.extend(move)
        self.due, self.writer = self._next_move()

    def _next_move(self) -> tuple[bytes, int]:
        game = self.game
        if len(self.commits) < 2:
            return COMMIT, len(self.commits)
        if game.winner is None:
            return (ANSWER, 1 - game.turn) if game.volley else (FIRE, game.turn)
        return (REVEAL, len(self.secrets)) if len(self.secrets) < 2 else (DONE, 0)

    def _read_answers(self, details: bytes) -> list[Answer]:
        answers = []
        codes = list(details)
        while codes:
            code = codes.pop(0)
            shown = codes and code // 16 == SUNK and self.game.options & SHOW_WRECKS
            answers.append(answer_of(code, codes.pop(0) if shown else None))
        return answers
