"""The electrical side of the buttons: contacts that bounce, and pins that float."""

import random
from itertools import accumulate

SLOW_GAP_MS = (1.2, 1.6)  # the first bounce, which a look each millisecond can see
QUICK_GAP_MS = (0.1, 0.4)  # up to two more, so that all is still within 5 ms
WORN_MS = 15  # how long an old button chatters, which is what a key scan is up against
WORN_BOUNCES = (2, 3, 4)
NOISE_MS = 40  # how long a floating pin holds one level


class Contacts:
    """The same seed gives the same bounces and the same noise."""

    def __init__(self, seed: str, now: float) -> None:
        self._seed, self._started_at = seed, now
        self._down: frozenset[str] = frozenset()
        self._flips: dict[str, list[float]] = {}  # when each contact springs back or forth
        self._worn_flips: dict[str, list[float]] = {}
        self.still_at = now  # when even a worn button will have settled

    def move(self, down: frozenset[str], now: float) -> None:
        """Say which buttons are down from now on. Those held from the start do not bounce."""
        for button in down ^ self._down if now > self._started_at else ():
            chance = random.Random(f"{self._seed} {button} {now}")
            gaps = [SLOW_GAP_MS] * 2 + [QUICK_GAP_MS] * chance.choice((0, 2, 4))
            delays = accumulate(chance.uniform(*gap) for gap in gaps)
            self._flips[button] = [now + delay for delay in delays]
            flips = range(2 * chance.choice(WORN_BOUNCES))
            self._worn_flips[button] = [now + chance.uniform(0.1, WORN_MS) for _ in flips]
            self.still_at = now + WORN_MS
        self._down = down

    def closed(self, button: str, now: float, worn: bool) -> bool:
        """Tell whether a button joins its pin to ground, at an instant."""
        flips = self._worn_flips if worn else self._flips
        to_come = sum(now < flip for flip in flips.get(button, ()))
        return (button in self._down) != (to_come % 2 == 1)

    def noise(self, pin: str, now: float) -> int:
        """Give what a pin with nothing on it picks up, from 0 to 65535."""
        return random.Random(f"{self._seed} {pin} {now // NOISE_MS}").getrandbits(16)
