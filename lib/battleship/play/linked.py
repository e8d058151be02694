"""Playing over the cable: asks link/sync.py what to do, and has the session do it.

The USB lead is a second cable, with a computer at its other end. Each has a `Cable` of its own,
so their bytes never mix. While a unit is heard on the real one, the computer gets a busy signal.

A game on this unit alone does not keep this file, or link/, in memory.
"""

from __future__ import annotations

import os

from battleship.device.clock import since
from battleship.link import sync
from battleship.link.cable import DEAF, SILENCE_MS, SILENT, Cable
from battleship.link.status import busy_signal
from battleship.rules.match import Match
from battleship.storage.saved_game import LINKED, SavedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import UART
    from usb_cdc import Serial

    from battleship.play.session import Session

READ_BYTES = 128  # the most taken from a port in a tick, so junk cannot hog the loop


def _read(port: UART | Serial | None) -> bytes | None:
    return port.read(READ_BYTES) if port and port.in_waiting else None


class Link:
    """In all the terms here, this unit's player is seat 0. `cable` is the one in use."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.cable = self._by_wire = cable = Cable(session.unit_id, os.urandom(4))
        self._by_usb = Cable(cable.unit, cable.nonce)
        self._sync = sync.Sync(cable.unit + cable.nonce, session.sea_size)
        self._listened_at: int | None = None
        self._patience_ms = SILENCE_MS  # after a start, for the two units to find each other
        self.delivered = b""  # the id of the last game that the other unit is known to have whole

    @property
    def _side(self) -> SavedGame | None:
        saved = self._session.saved
        return saved if saved and saved.mode == LINKED else None

    @property
    def offer(self) -> Match | None:
        """The terms that our player has agreed to."""
        return self._sync.offer

    @property
    def invitation(self) -> Match | None:
        """The terms that the other unit's player has agreed to."""
        peer = self.cable.peer
        return self._sync.invitation(self._side, peer) if peer else None

    @property
    def trouble(self) -> int:
        """What holds the game up: a state from link/cable.py, a reason from sync.py, or 0."""
        side, cable = self._side, self.cable
        if self._patience_ms and (cable is self._by_usb or cable.state in (SILENT, DEAF)):
            return 0  # the unit on the wire may be restarting too
        return sync.hold_up(side, cable.peer) if side and cable.peer else cable.state

    def objection(self, terms: Match) -> int:
        """Say, as `trouble` does, why a game on these terms cannot start."""
        peer = self.cable.peer
        return self._sync.objection(terms, self._side, peer) if peer else self.cable.state

    def common_rules(self, options: int) -> int:
        """Give the rules nearest to these that both units' panels can show."""
        peer = self.cable.peer
        return self._sync.common_rules(options, peer) if peer else options

    def agree(self, terms: Match | None) -> None:
        """Agree to a game on these terms or, with None, take that back."""
        saved, peer, invitation = self._session.saved, self.cable.peer, self.invitation
        partner = saved.opponent if saved else b""  # any score is that of the saved match,
        if peer and terms and invitation and invitation.pack() == terms.pack():
            partner = peer.unit  # unless it has come from the other unit
        self._sync.propose(terms, partner)
        self._session.changed = True

    def listen(self, now: int) -> bool:
        """Read both cables, and choose one. Return True if there is news of the other unit."""
        wire, usb, before = self._by_wire, self._by_usb, self.cable
        elapsed = 0 if self._listened_at is None else since(self._listened_at, now)
        self._listened_at = now
        wire_news = wire.receive(_read(self._session.uart), elapsed)
        usb_news = usb.receive(_read(self._session.usb), elapsed)
        if wire_news or usb_news:
            self.cable = usb if usb.hears_a_unit and not wire.hears_a_unit else wire
        news = self.cable is not before or (usb_news if self.cable is usb else wire_news)
        if self._patience_ms:
            self._patience_ms = 0 if wire.peer else max(0, self._patience_ms - elapsed)
            return news or bool(self._side and not self._patience_ms)
        return news

    def speak(self, early: bool = False) -> None:
        """Send our status, if it is new or due again, or is wanted early."""
        session, wire = self._session, self._by_wire
        if data := wire.transmit(early):
            session.uart.write(data)
        if session.usb and session.usb.connected and (data := self._by_usb.transmit(early)):
            if wire.hears_a_unit:
                data = busy_signal(wire.unit, wire.nonce, session.sea_size)
            session.send_by_usb(data)

    def step(self) -> None:
        """Take the protocol's next step, and bring our status up to date."""
        peer = self.cable.peer
        if peer:
            self._obey(*self._sync.decide(self._side, peer), peer.unit)
        side = self._side
        if side and peer and sync.delivered(side, peer):
            self.delivered = side.log.game_id
        status = self._sync.status(side, peer)
        self._by_wire.announce(status)  # even if nobody is there, so that a newcomer hears us
        self._by_usb.announce(status)

    def _obey(self, decision: int, detail: bytes, partner: bytes) -> None:
        session, offer = self._session, self.offer
        if decision == sync.WRITE:
            session.write_move(detail[0] if detail else None)
        elif decision == sync.APPLY:
            session.play(detail)
        elif decision == sync.STOP:
            session.mode.saved.stop(detail)
            session.changed = True
        elif decision != sync.WAIT and offer:
            self.agree(None)
            if decision == sync.LEAD:
                session.begin(LINKED, offer, partner)
            elif decision == sync.JOIN:
                session.join(LINKED, detail[0], detail[1:], partner)
