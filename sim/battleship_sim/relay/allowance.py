"""Limits on how often something may happen."""


class Allowance:
    """Holds up to `most`, and refills at a steady rate. Times are in seconds."""

    def __init__(self, most: float, each_second: float, now: float) -> None:
        self.most = self._left = most
        self._each_second = each_second
        self._counted_at = now

    def left(self, now: float) -> float:
        """Give what may be spent."""
        return min(self.most, self._left + (now - self._counted_at) * self._each_second)

    def spend(self, amount: float, now: float) -> bool:
        """Take some, and tell whether there was enough."""
        self._left, self._counted_at = self.left(now) - amount, now
        return self._left >= 0
