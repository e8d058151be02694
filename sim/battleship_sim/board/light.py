"""How much light each kind of LED gives for a byte, and so how much current it takes.

The unit is what a linear LED gives for a byte of 1. This is kept apart from the firmware's own
table, so that a mistake there shows here.
"""

from itertools import pairwise
from typing import NamedTuple

FULL_MA = 20  # for one colour at 255

# (byte, least, most) among four kinds of WS2812B. They are worked out from the current sweeps in
# cpldcpu/WS2812Tester, and are good to about 1. The two ends are assumed.
_WS2812B = (
    (0, 0, 0),
    (2, 0, 0.5),
    (4, 0, 1.0),
    (8, 0, 1.8),
    (12, 1.8, 4.0),
    (16, 3.7, 5.9),
    (20, 6.2, 8.5),
    (24, 10.4, 11.9),
    (32, 18.9, 21.0),
    (48, 35.9, 38.1),
    (64, 52.9, 55.2),
    (128, 121, 124),
    (255, 255, 255),
)


class Curves(NamedTuple):
    """The light for each byte, from the dimmest LED of a kind and from the brightest."""

    least: list[float]
    most: list[float]


def _joined_up(column: int) -> list[float]:
    curve = [0.0]
    for low, high in pairwise(_WS2812B):
        steps, rise = int(high[0] - low[0]), high[column] - low[column]
        curve += [low[column] + rise * step / steps for step in range(1, steps + 1)]
    return curve


_STRAIGHT = [float(byte) for byte in range(256)]
CURVES = {"linear": Curves(_STRAIGHT, _STRAIGHT), "ws2812b": Curves(_joined_up(1), _joined_up(2))}
_LEAST = {kind: bytes(map(round, curves.least)) for kind, curves in CURVES.items()}


def light_of(kind: str, data: bytes | bytearray) -> bytearray:
    """Give the light that some bytes are sure to make, in whole units."""
    return bytearray(data).translate(_LEAST[kind])


def light_ma(kind: str, data: bytes) -> float:
    """Give the most current that some bytes can take, beyond what dark LEDs do."""
    return FULL_MA * sum(map(CURVES[kind].most.__getitem__, data)) / 255
