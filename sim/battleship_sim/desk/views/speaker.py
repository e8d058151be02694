"""Plays a unit's piezo through the computer's speakers, if it has any."""

from __future__ import annotations

import contextlib
from array import array

import pygame

RATE = 44100
VOLUME = 1800
CYCLES = 16  # in a loop, since one cycle of a high note is no whole number of samples


def square_wave(pitch: int) -> array[int]:
    """Give some samples that can be played round and round."""
    samples = max(2 * CYCLES, round(CYCLES * RATE / pitch))
    return array(
        "h", [-VOLUME if 2 * CYCLES * n // samples % 2 else VOLUME for n in range(samples)]
    )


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
            self._sound = pygame.mixer.Sound(buffer=square_wave(pitch))
            self._sound.play(loops=-1)
