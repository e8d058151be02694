"""Tells each volley: its flight, and then its answers one at a time.

The game has the answers before the flight begins, and may be several shots ahead. So the battle
is drawn from what has been told, or it would give them away.
"""

from __future__ import annotations

from battleship.device import sound
from battleship.device.clock import since
from battleship.rules.sea import HIT, MISS, SUNK
from battleship.screens.drawing import effects, theme
from battleship.screens.drawing.pictures import chart_of, marks_after, paint_last_shot, paint_marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.app import App
    from battleship.rules.weapons import Use
    from battleship.screens.battle.gunner import Gunner

SHOT_MS = 500
SINKING_MS = 1600  # long enough to read the ship's name
_TUNES = {MISS: sound.SPLASH, HIT: sound.BLAST, SUNK: sound.SINKING}


class Commentary:
    """The game as far as it has been told. Each list has an entry for each seat's sea."""

    def __init__(self, app: App, fleets: list[bytes], gunner: Gunner | None) -> None:
        """Take the fleets to show, with nothing for one that is hidden."""
        self._app = app
        self._game = game = app.session.game
        self._gunner = gunner
        self._charts = [chart_of(fleet, game.options) for fleet in fleets]
        self._marks = [sea.marks[:] for sea in game.seas]
        self.pictures = [bytearray(100), bytearray(100)]
        self.ships_left = [b"", b""]  # each ship's length, or 0 once it is known to be sunk
        self.told = [len(sea.shots) for sea in game.seas]
        self.volleys = len(game.volleys)  # how many have been told, or begun
        self.shooter = 0  # of what was told last
        self.flying = False  # the latest volley has had no answer yet
        self.use: Use | None = None  # the weapon that it came from
        self.sunk: int | None = None  # the ship whose sinking is being told
        self.animating = False
        self._left_in_volley = 0
        self._wreck: list[int] = []
        self._effect_due = False
        self._told_at = self._effect_at = app.now
        self._pause = 0
        for seat in (0, 1):
            self._draw(seat)

    @property
    def told_all(self) -> bool:
        """Whether nothing is left to tell, not even something that `update` has yet to see."""
        return not (self.flying or self._left_in_volley) and self.volleys == len(self._game.volleys)

    @property
    def busy(self) -> bool:
        """Whether something is left to tell, or the last thing is still being looked at."""
        return bool(self._pause) or not self.told_all

    @property
    def called(self) -> bytearray:
        """The squares of the volley that are still to be answered, and none for a weapon.

        A torpedo's would show where it stops.
        """
        seat = 1 - self.shooter
        shots = self._game.seas[seat].shots
        return shots[self.told[seat] : self.told[seat] + (0 if self.use else self._left_in_volley)]

    def retell_turn_of(self, shooter: int) -> None:
        """Go back to before a seat's turn, if that was the last, for a player who missed it."""
        game, seat = self._game, 1 - shooter
        while self.volleys and game.volley_seats[self.volleys - 1] == shooter:
            self.volleys -= 1
            self.told[seat] -= game.volleys[self.volleys]
        self.shooter = shooter
        self._marks[seat] = marks_after(game.seas[seat], self.told[seat])
        self._draw(seat)

    def update(self) -> bool:
        """Tell the next thing when its time comes. Return True if anything changed."""
        now = self._app.now
        if self._effect_due and not self._app.hardware.text.busy:  # the words go first
            self._effect_due, self.animating, self._effect_at = False, True, now
        length = effects.RIPPLE_MS if self.sunk is None else effects.SINKING_MS
        if self.flying:
            length = effects.FLIGHT_MS
        if self.animating and since(self._effect_at, now) >= length:
            self.animating = False
            return True
        if self.animating or not self.busy or since(self._told_at, now) < self._pause:
            return False
        self._tell_next()
        return True

    def skip(self) -> None:
        """Go to the next answer or, with none to come, drop the big news. Show no effect."""
        if not self.told_all:
            self._tell_next()
            if self.flying:
                self._tell_next()
        elif self._game.winner is None:  # the last sinking stays, for the result to follow
            self.sunk, self._pause = None, min(self._pause, SHOT_MS)
        self.animating = self._effect_due = False

    def move_on(self) -> None:
        """Stop dwelling on the last answer, if it is the last."""
        if self.told_all and self.sunk is None:
            self._pause = 0

    def paint_effect(self, grid: bytearray) -> None:
        """Paint the running effect on the grid of the sea that is under fire."""
        age, seat = since(self._effect_at, self._app.now), 1 - self.shooter
        if self.flying and self.use and self._gunner:
            self._gunner.paint_effect(grid, self.use, age)
        elif self.flying:
            effects.shell(grid, self.called[0], self._game.waters.size, age)
        else:
            square = self._game.seas[seat].shots[self.told[seat] - 1]
            missed = self._marks[seat][square] == MISS
            if self.sunk is not None:
                effects.sinking(grid, self._wreck, age)
                age = age * effects.RIPPLE_MS // effects.SINKING_MS
            effects.ripple(grid, square, theme.SPLASH if missed else theme.BLAST, age)

    def _tell_next(self) -> None:
        app = self._app
        self._pause, self.sunk = 0, None
        if self.told_all:
            return
        self._told_at, self._effect_due = app.now, app.settings.flashing
        if self.flying or self._left_in_volley:
            self._tell_answer()
        else:
            self._tell_flight()

    def _tell_flight(self) -> None:
        game = self._game
        self.shooter = game.volley_seats[self.volleys]
        self._left_in_volley = game.volleys[self.volleys]
        self.flying, self.use, self._pause = True, None, effects.FLIGHT_MS
        for use in game.uses:
            if use.volley == self.volleys:
                self.use = use
        self.volleys += 1
        self._app.play(self._gunner.tune(self.use) if self.use and self._gunner else sound.FLIGHT)

    def _tell_answer(self) -> None:
        seat = 1 - self.shooter
        sea = self._game.seas[seat]
        self.flying, self._pause = False, SHOT_MS
        if self._left_in_volley:
            self._tell_shot(seat)
        else:  # sonar, whose answer is a number
            self._effect_due = False
            self._app.play(sound.MARKED)
        if self.told[seat] == len(sea.shots):
            self._marks[seat][:] = sea.marks  # with all that the answers prove
        self._draw(seat)

    def _tell_shot(self, seat: int) -> None:
        sea, marks = self._game.seas[seat], self._marks[seat]
        square, answer = sea.shots[self.told[seat]], sea.answer(self.told[seat])
        self.told[seat] += 1
        self._left_in_volley -= 1
        marks[square] = answer.result
        if answer.result == SUNK:
            self.sunk, self._pause = answer.ship, SINKING_MS
            self._wreck = [s for s in sea.shots if sea.owners[s] == answer.ship + 1 and s != square]
            for wrecked in self._wreck:
                marks[wrecked] = SUNK
        self._app.play(_TUNES[answer.result])

    def _draw(self, seat: int) -> None:
        """Draw a sea once, for all the frames to come. The rest of a volley shows as aimed."""
        sea, picture, told = self._game.seas[seat], self.pictures[seat], self.told[seat]
        picture[:] = self._charts[seat]
        paint_marks(picture, self._marks[seat])
        for square in sea.sounded if sea.echoes else ():
            picture[square] = picture[square] or theme.SOUNDED
        for square in self.called:
            picture[square] = theme.AIMED
        afloat = sea.afloat[:]
        for shot in range(told, len(sea.shots)):
            if sea.answer(shot).result == SUNK:
                afloat.append(sea.answer(shot).ship)
        if told:
            paint_last_shot(picture, sea.shots[told - 1])
        lengths = enumerate(sea.waters.lengths)
        self.ships_left[seat] = bytes([length * (ship in afloat) for ship, length in lengths])
