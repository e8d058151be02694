# Name:
"""Lesson 5: from random shots to hunting."""

import random


def choose_shot(view):
    # Task 1: if there is a hit, fire next to it.

    # Task 2: if not, fire only at a chessboard's dark squares.

    return random.choice(view.untried)
