from itertools import pairwise

import pytest

from battleship_sim.desk.views.speaker import RATE, square_wave


@pytest.mark.parametrize("pitch", [110, 1568, 3520, 3951, 4186])
def test_even_the_highest_notes_are_in_tune(pitch):
    wave = list(square_wave(pitch))
    rises = sum(before < after for before, after in pairwise(wave + wave[:1]))
    assert rises * RATE / len(wave) == pytest.approx(pitch, rel=0.005)
