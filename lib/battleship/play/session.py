"""Runs the unit's one game, and its link.

Every move goes the same way, whoever made it: check, save, apply, and only then send. So no
unit has ever shown or sent a move that a power cut could take back.
"""

from __future__ import annotations

import os
import random

from battleship import memory
from battleship.device.clock import since
from battleship.play.modes import Mode, mode_of
from battleship.play.record import Recorder
from battleship.rules.fleet import random_fleet
from battleship.rules.log import DONE, END, FIRE, fire_move, start_move
from battleship.rules.match import Match
from battleship.storage import saved_game
from battleship.storage.journal import Journal
from battleship.storage.saved_game import SavedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import UART
    from usb_cdc import Serial

    from battleship.play.linked import Link
    from battleship.rules.game import Game
    from battleship.rules.weapons import Launch

BUSY_SIGNAL_MS = 500

# A game's phases
HAND_OVER = 0
PLACING = 1
BATTLE = 2
RESULT = 3


class Session:
    """Call `restore` once, perhaps `open_link`, and then `tick` again and again.

    `saved` is the game, or None. While there is one, `mode` says who is playing it.
    """

    mode: Mode

    def __init__(
        self,
        journal: Journal,
        uart: UART,
        unit_id: bytes,
        recorder: Recorder,
        sea_size: int,
        usb: Serial | None = None,
    ) -> None:
        self.journal = journal
        self.recorder = recorder
        self.sea_size = sea_size  # the biggest that the panels can show
        self.uart = uart
        self.usb = usb
        if usb:
            usb.timeout = usb.write_timeout = 0  # or it would wait for the computer, for ever
            usb.reset_input_buffer()  # unlike the cable's, it outlasts a restart
        self.unit_id = unit_id
        self.saved: SavedGame | None = None
        self.aim: list[int] | Launch | None = None  # chosen, and not yet in the log
        self.changed = True  # since the last tick, so that a move may now be due
        self._link: Link | None = None
        self._busy_signal = b""
        self._signalled_at: int | None = None
        self._counted = False

    def restore(self) -> bool:
        """Replay the saved game. Return False if the save has been found to be damaged."""
        from battleship.storage.restore import restore

        saved, sound = restore(self.journal, memory.sweep)
        self._open(saved)
        self._counted = not self.resumable
        if saved and self.resumable:
            self.recorder.resume(saved.log, saved.edition, saved.seat if self.mode.linked else None)
        return sound

    def open_link(self) -> None:
        """Listen to the other unit from now on. Without this, the unit says only that it's busy."""
        from battleship.play.linked import Link

        self._link = Link(self)

    def keep_in_touch(self) -> None:
        """Speak at once, before or after a long silence, so that the link is not thought lost."""
        if self._link:
            self._link.speak(early=True)

    def tick(self, now: int) -> bool:
        """Listen, make the next move if it is ready, and speak. Return True if there is news."""
        link = self._link
        news = bool(link and link.listen(now)) or self.changed
        if news:
            self.changed = False
            self._step()
        if link:
            link.speak()
        else:
            self._say_busy(now)
        return news

    # What screens may ask

    @property
    def resumable(self) -> bool:
        """Whether a game or a match is unfinished. This is known even before `restore`."""
        return saved_game.is_open(self.journal)

    @property
    def game(self) -> Game:
        """The seas and the turn, for those who know that there is a game."""
        return self.mode.saved.log.game

    @property
    def phase(self) -> int:
        """What the game needs of the people at this unit."""
        if self.mode.saved.stopped or self.game.winner is not None:
            return RESULT
        if self.mode.needs_hand_over:
            return HAND_OVER
        return BATTLE if self.mode.saved.secrets[self.mode.next_up] else PLACING

    @property
    def link(self) -> Link:
        """The cable, and the offers that go over it, for those who know that it is open."""
        assert self._link
        return self._link

    @property
    def trouble(self) -> int:
        """What holds the game up, if it is a linked one, or 0."""
        return self.link.trouble if self.mode.linked else 0

    def may_fire(self, seat: int) -> bool:
        """Tell whether the game is waiting for a seat to aim."""
        log = self.mode.saved.log
        return log.due == FIRE and log.writer == seat and not self.aim

    # What screens may tell

    def begin(self, mode: int, match: Match, opponent: bytes = b"") -> None:
        """Replace the saved game with a new one, in which this unit's player is seat 0."""
        self.join(mode, 0, start_move(os.urandom(4), match, random.randrange(2)), opponent)

    def place(self, seat: int, fleet: bytes) -> None:
        """Fix a seat's fleet."""
        self.mode.saved.place(seat, fleet)
        self.changed = True

    def fire(self, aim: list[int] | Launch) -> None:
        """Give the shots, or the weapon, of the seat whose turn it is."""
        self.aim = aim
        self.changed = True

    def let_computer_think(self) -> bool:
        """Give the computer a slice of time, and return True if it is thinking."""
        seat = self.game.turn
        if seat in self.mode.people or not (self.mode.writes_for(seat) and self.may_fire(seat)):
            return False
        aim = self.mode.think()
        if aim:
            self.fire(aim)
        return True

    def rest_computer(self) -> None:
        """Give back the memory that the levels take, until one is next needed."""
        self.mode.rest()
        memory.release(memory.LEVELS)

    def resign(self, seat: int) -> None:
        """Give up the game."""
        self.mode.saved.resign(seat)
        self.changed = True

    def abandon(self) -> None:
        """Drop the game and its match."""
        saved_game.close(self.journal)
        self._open(None)

    # How the game goes on. The link calls these too.

    def join(self, mode: int, seat: int, start: bytes, opponent: bytes) -> None:
        """Replace the saved game with the one that a START opens."""
        if self.saved:
            self._count_game()
        edition = self.recorder.edition
        self._open(saved_game.begin(self.journal, mode, seat, edition, start, opponent))
        self.recorder.begin(self.mode.saved.log, seat if self.mode.linked else None)

    def write_move(self, resigner: int | None = None) -> None:
        """Make the move that is due, if it is this unit's to make, and is ready."""
        saved, mode = self.mode.saved, self.mode
        resigner = resigner if saved.resigner is None else saved.resigner
        log, seat = saved.log, saved.log.writer
        if saved.stopped or log.due == DONE or not mode.writes_for(seat):
            return
        if log.due == FIRE:
            if resigner is not None:
                self.play(END + bytes([resigner]))
            elif self.aim:
                self.play(fire_move(self.aim))
        elif saved.secrets[seat]:
            self.play(log.forced_move(saved.secrets[seat]))
        elif fleet := mode.hide_fleet(seat):
            self.place(seat, fleet)
        elif resigner is not None:
            self.place(seat, random_fleet(log.game.options))  # so that the record is whole

    def play(self, move: bytes) -> None:
        """Check, save and apply a move, and print what it adds to the record."""
        self.mode.saved.play(move)
        self.recorder.update(self.mode.saved.log)
        self.aim = None
        self.changed = True

    def send_by_usb(self, frame: bytes) -> None:
        """Send a frame to a computer that has the port open, in place of any that it has left."""
        if self.usb and self.usb.connected:
            self.usb.reset_output_buffer()
            self.usb.write(frame)

    def _open(self, saved: SavedGame | None) -> None:
        self.saved, self.aim, self.changed, self._counted = saved, None, True, False
        if saved:
            self.mode = mode_of(saved, self.journal)

    def _step(self) -> None:
        if self.saved and not self.mode.linked:
            self.write_move()
        if self._link:
            self._link.step()
        if self.saved and not self.changed:
            self._count_game()
            self._put_away()

    def _count_game(self) -> None:
        if not (self._counted or self.mode.saved.stopped or self.game.winner is None):
            self._counted = self.changed = True
            self.rest_computer()
            self.mode.count_game()

    def _put_away(self) -> None:
        """Stop offering to resume, once nothing is left to play or to send. The game is kept."""
        log = self.mode.saved.log
        if log.due != DONE or not self.resumable or log.match.after(log.game).winner is None:
            return
        if not self.mode.linked or self.link.delivered == log.game_id:
            saved_game.close(self.journal)
            self.changed = True

    def _say_busy(self, now: int) -> None:
        """With no link, throw away whatever comes in, or it would keep the unit from resting."""
        if self.uart.in_waiting:
            self.uart.reset_input_buffer()
        if self.usb and self.usb.in_waiting:
            self.usb.reset_input_buffer()
        if not self._busy_signal:
            from battleship.link.status import busy_signal

            self._busy_signal = busy_signal(self.unit_id, os.urandom(4), self.sea_size)
            memory.release(memory.LINK)
        if self._signalled_at is None or since(self._signalled_at, now) >= BUSY_SIGNAL_MS:
            self._signalled_at = now
            self.uart.write(self._busy_signal)
            self.send_by_usb(self._busy_signal)
