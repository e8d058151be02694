"""Tunes for the piezo. A tune is pitch in Hz, length in ms, pitch, length..."""

from __future__ import annotations

from battleship.device.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pwmio import PWMOut

# The piezo is loudest near 4000 Hz and faint at a few hundred, so every note is from 1500 to 4200.
REFUSED = (1568, 50, 0, 20, 1568, 50)
MARKED = (3520, 25)
FLIGHT = (1568, 40, 0, 40, 3951, 130, 3729, 120, 3520, 110, 3322, 100, 3136, 90, 2960, 70)
SPLASH = (4186, 30, 3136, 30, 2349, 60)
BLAST = (1568, 20, 2217, 20, 1661, 20, 2349, 20, 1568, 20, 2093, 30, 1568, 80)
SINKING = (3136, 110, 2637, 110, 2217, 110, 1865, 110, 1568, 220)


class Sound:
    """Plays one tune at a time, without ever waiting for it."""

    def __init__(self, buzzer: PWMOut) -> None:
        self._buzzer = buzzer
        self._notes: tuple[int, ...] = ()
        self._note_at = 0
        self.mute = False

    def play(self, tune: tuple[int, ...], now: int) -> None:
        """Start a tune in place of the last. An empty tune is silence."""
        self._notes = () if self.mute else tune
        self._note_at = now
        pitch = self._notes[0] if self._notes else 0
        if pitch:
            self._buzzer.frequency = pitch
        self._buzzer.duty_cycle = 0x8000 if pitch else 0

    def step(self, now: int) -> None:
        """Go on to the next note when it is time."""
        if self._notes and since(self._note_at, now) >= self._notes[1]:
            self.play(self._notes[2:], now)
