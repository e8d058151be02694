"""Whose turn it is, what they may do, and who has won."""

from __future__ import annotations

from battleship.rules.fleet import SHIP_LENGTHS, check_fleet, fits, ship_squares
from battleship.rules.names import RuleError
from battleship.rules.options import (
    BONUS_SHOT,
    NAME_HITS,
    SALVO,
    SALVO_SINGLE,
    SHOW_WRECKS,
    check_options,
)
from battleship.rules.sea import HIT, MISS, SUNK, Answer, Sea


def true_answers(fleet: bytes, options: int, shots: bytearray, start: int = 0) -> list[Answer]:
    """Answer shots at a fleet honestly. Those before `start` do damage, but are left out."""
    chart = check_fleet(fleet)
    unhit = list(SHIP_LENGTHS)
    answers = []
    for shot, square in enumerate(shots):
        ship = chart[square] - 1
        if ship >= 0:
            unhit[ship] -= 1
        if shot < start:
            continue
        if ship < 0:
            answers.append(Answer(MISS, None, None))
        elif unhit[ship]:
            answers.append(Answer(HIT, ship if options & NAME_HITS else None, None))
        else:
            answers.append(Answer(SUNK, ship, fleet[ship] if options & SHOW_WRECKS else None))
    return answers


class Game:
    """The public state of a game. It changes by `fire` and `answer` in turn, or by `resign`.

    A call that raises RuleError has changed nothing.
    """

    def __init__(self, options: int = 0, first: int = 0) -> None:
        check_options(options)
        self.options = options
        self.seas = (Sea(options), Sea(options))  # seat 0 fires at seas[1]
        self.volley = b""  # squares called, and not yet answered
        self.order = bytearray()  # the seat that fired each answered shot
        self.winner: int | None = None
        self.resigned = False
        self.turn = first
        self.shots_left = 0  # in this turn
        self._start_turn(first)

    @property
    def target(self) -> Sea:
        """The sea that is under fire."""
        return self.seas[1 - self.turn]

    @property
    def shots_due(self) -> int:
        """How many squares the next `fire` must call."""
        return self.shots_left if self.options & SALVO else 1

    def check_shots(self, squares: list[int]) -> None:
        """Raise RuleError unless these squares could be all or part of the next volley."""
        if self.winner is not None:
            raise RuleError("the game is over")
        if self.volley:
            raise RuleError("the last shot has no answer yet")
        for index, square in enumerate(squares):
            if not 0 <= square < 100:
                raise RuleError("the shot is off the grid")
            if self.target.marks[square] >= MISS or square in squares[:index]:
                raise RuleError("{square} was already tried", square)

    def check_volley(self, squares: list[int]) -> None:
        """Raise RuleError unless `fire` would take these squares."""
        self.check_shots(squares)
        if len(squares) != self.shots_due:
            raise RuleError(f"{len(squares)} shots called, but {self.shots_due} due")

    def fire(self, squares: list[int]) -> None:
        """Call a volley for the seat whose turn it is. A classic shot is a list of one."""
        self.check_volley(squares)
        self.volley = bytes(squares)

    def answers_from(self, fleet: bytes) -> list[Answer]:
        """Work out the honest answers to the volley, given the fleet that is under fire."""
        shots = self.target.shots
        return true_answers(fleet, self.options, shots + self.volley, len(shots))

    def check_answers(self, answers: list[Answer]) -> None:
        """Raise RuleError unless the answers have the right form. Lies wait for the audit."""
        if not self.volley or len(answers) != len(self.volley):
            raise RuleError("the answers do not match the shots")
        afloat = self.target.afloat[:]
        for square, (result, ship, placement) in zip(self.volley, answers):
            named = result == SUNK or (result == HIT and self.options & NAME_HITS)
            sound = result in (MISS, HIT, SUNK) and (ship in afloat if named else ship is None)
            if sound and result == SUNK:
                afloat.remove(ship)
                if self.options & SHOW_WRECKS:
                    sound = placement is not None and fits(ship, placement)
                    sound = sound and square in ship_squares(ship, placement)
            if not sound:
                raise RuleError("the answer for {square} is impossible", square)

    def answer(self, answers: list[Answer]) -> None:
        """Answer the volley, in the order that it was called."""
        self.check_answers(answers)
        sea = self.target
        for square, answer in zip(self.volley, answers):
            sea.record(square, answer)
            self.order.append(self.turn)
        self.shots_left -= len(self.volley)
        self.volley = b""
        # Only a liar can have a ship left after 100 shots. Ending the game brings the audit.
        if not sea.afloat or len(sea.shots) == 100:
            self.winner = self.turn
        elif self.options & BONUS_SHOT and answers[0].result != MISS:
            self.shots_left = 1
        elif not self.shots_left:
            self._start_turn(1 - self.turn)

    def resign(self, seat: int) -> None:
        """End the game with a win for the other seat."""
        if self.winner is not None:
            raise RuleError("the game is over")
        self.winner = 1 - seat
        self.resigned = True
        self.volley = b""

    def _start_turn(self, seat: int) -> None:
        self.turn = seat
        self.shots_left = 1
        if self.options & (SALVO | SALVO_SINGLE):
            self.shots_left = min(len(self.seas[seat].afloat), 100 - len(self.target.shots))
