"""What the flags of several commands share."""

import argparse
from collections.abc import Callable


def between(kind: Callable[[str], float], least: float, most: float) -> Callable[[str], float]:
    """Make the type of a flag that takes a number in a range."""

    def number(word: str) -> float:
        try:
            if least <= kind(word) <= most:
                return kind(word)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{word} is not a number from {least} to {most}")

    return number
