"""`battleship referee`: replays a game record under the rules."""

from collections import deque

from battleship.play.record import RESULT_WORDS, shot_words, use_words
from battleship.play.record_end import standing
from battleship.rules import Game, RuleError, check_fleet, ship_name, square_name
from battleship.rules.game import true_answers
from battleship.rules.sea import Answer
from battleship.rules.weapons import SONAR, WEAPON_WORDS
from battleship_sim.errors import UserError
from battleship_sim.referee.notation import build_fleet, read_square, squashed
from battleship_sim.referee.records import Entry, Record, read_record

RULES_BROKEN = 1
_CLAIMS = ("winner", "next")  # about the end of the record, wherever they stand


class Referee:
    """Prints each shot as it is answered. `line` is the line that is being judged."""

    def __init__(self, record: Record) -> None:
        self.line = 0
        self._record = record
        self._edition = record.edition
        self._entries = deque(entry for entry in record.entries if entry.kind not in _CLAIMS)
        turns = [entry for entry in self._entries if entry.kind != "resigned"]
        self._game = Game(record.options, turns[0].seat if turns else 0)
        self._fleets: dict[int, bytes] = {}
        self._called: list[Entry] = []
        self._volley: list[int] = []

    def judge(self) -> None:
        """Go through the record, or raise RuleError where it breaks the rules."""
        record = self._record
        for seat, (self.line, ends) in record.fleets.items():
            self._fleets[seat] = build_fleet(ends, self._edition, record.options)
        while self._entries:
            entry = self._entries.popleft()
            if entry.kind == "shot":
                self._call(entry)
            elif entry.kind in WEAPON_WORDS:
                self._launch(entry)
            else:
                self._check_volley(show=False)
                self.line = entry.line
                self._game.resign(entry.seat)
        self._check_volley(show=False)
        for entry in record.entries:
            if entry.kind in _CLAIMS:
                self._check_standing(entry)
        print(standing(self._game))

    def _aim(self, entry: Entry) -> int:
        self.line = entry.line
        if self._game.winner is None and entry.seat != self._game.turn:
            raise RuleError(f"player {entry.seat + 1} fired out of turn")
        return read_square(entry.square, self._edition, self._game.options)

    def _call(self, entry: Entry) -> None:
        game, square = self._game, self._aim(entry)
        game.check_shots([*self._volley, square])
        self._called.append(entry)
        self._volley.append(square)
        if len(self._volley) == game.shots_due:
            volley = self._volley
            self._check_volley(show=True)
            game.fire(volley)
            game.answer(game.answers_from(self._fleets[1 - game.turn]))

    def _launch(self, entry: Entry) -> None:
        game, fleet = self._game, self._fleets[1 - entry.seat]
        weapon, square = WEAPON_WORDS.index(entry.kind), self._aim(entry)
        game.use(weapon, square)
        if weapon == SONAR:
            count = game.armoury.count_from(fleet)
            if entry.numbers not in ((), (count,)):
                raise RuleError(f"wrong answer: sonar at {{square}} finds {count}", square)
            game.armoury.answer_sonar(count)
        answers = [] if weapon == SONAR else game.answers_from(fleet)
        shots = list(zip(game.volley, answers, strict=False))  # a torpedo may stop short
        if answers:
            game.answer(answers)
        print(f"{entry.seat + 1}: {use_words(game.uses[-1], self._edition)}")
        written = self._shot_follows(entry.seat)
        for shot, answer in shots:
            if written:
                self._check_weapon_shot(entry, shot, answer)
            self._show(entry.seat, shot, answer)

    def _shot_follows(self, seat: int) -> bool:
        following = self._entries[0] if self._entries else None
        return following is not None and (following.kind, following.seat) == ("shot", seat)

    def _check_weapon_shot(self, launch: Entry, square: int, answer: Answer) -> None:
        name = square_name(square, self._edition)
        if not self._shot_follows(launch.seat):
            self.line = launch.line
            raise RuleError(f"the {launch.kind} also fires at {name}: write all its shots, or none")
        entry = self._entries.popleft()
        self.line = entry.line
        written = read_square(entry.square, self._edition, self._game.options)
        if written != square:
            raise RuleError(f"the {launch.kind}'s next shot is {name}, not {{square}}", written)
        self._check_answer(entry, square, answer)

    def _check_volley(self, show: bool) -> None:
        """Check what was written beside the called shots, and forget them."""
        game = self._game
        fleet, shots = self._fleets[1 - game.turn], game.target.shots
        answers = true_answers(fleet, game.options, shots + bytes(self._volley), len(shots))
        for entry, square, answer in zip(self._called, self._volley, answers, strict=True):
            self._check_answer(entry, square, answer)
            if show:
                self._show(entry.seat, square, answer)
        self._called, self._volley = [], []

    def _check_answer(self, entry: Entry, square: int, answer: Answer) -> None:
        self.line = entry.line
        options, truth = self._game.options, RESULT_WORDS[answer.result]
        owner = check_fleet(self._fleets[1 - entry.seat], options)[square]
        ship = ship_name(owner - 1, self._edition, options) if owner else ""
        if entry.answer not in ("", truth) or entry.ship not in ("", squashed(ship)):
            truth = f"{truth} {ship}".strip()
            raise RuleError(f"wrong answer: {{square}} is {truth!r}", square)

    def _show(self, seat: int, square: int, answer: Answer) -> None:
        print(f"{seat + 1}: {shot_words(square, answer, self._edition, self._game.options)}")

    def _check_standing(self, entry: Entry) -> None:
        self.line = entry.line
        game, winner = self._game, self._game.winner
        if winner is None:
            sound = (entry.kind, entry.seat) == ("next", game.turn)
        else:
            truths = (len(game.seas[1 - winner].shots), game.seas[winner].unhit)
            sound = (entry.kind, entry.seat) == ("winner", winner) and all(
                claim in (None, truth) for claim, truth in zip(entry.numbers, truths, strict=True)
            )
        if not sound:
            raise RuleError(f"the game stands at {standing(game)!r}")


def referee(name: str) -> None:
    """Judge the record in a file."""
    record = read_record(name)
    judge = Referee(record)
    try:
        judge.judge()
    except RuleError as error:
        raise UserError(
            f"line {judge.line}: {error.explain(record.edition)}", RULES_BROKEN
        ) from None
