"""Plays a unit's piezo through the computer's speakers, if it has any."""

from __future__ import annotations

import contextlib
from array import array

import pygame

RATE = 44100
VOLUME = 1800


class Speaker:
    """One square wave at a time."""

    def __init__(self) -> None:
        self.pitch = 0
        self._sound: pygame.mixer.Sound | None = None
        with contextlib.suppress(pygame.error):  # with no sound card, play in silence
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)

    def set_pitch(self, pitch: int) -> None:
        """Sound a pitch in Hz until further notice. 0 is silence."""
        if pitch == self.pitch or not pygame.mixer.get_init():
            return
        self.pitch = pitch
        if self._sound:
            self._sound.stop()
        if pitch:
            half = max(1, round(RATE / pitch / 2))
            self._sound = pygame.mixer.Sound(
                buffer=array("h", [VOLUME] * half + [-VOLUME] * half) * 16
            )
            self._sound.play(loops=-1)
