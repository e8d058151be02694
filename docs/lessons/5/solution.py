"""Lesson 5: from random shots to hunting."""

import random


def choose_shot(view):
    for hit in view.hits:
        for square in view.neighbours(hit):
            if square in view.untried:
                return square

    dark = []
    for square in view.untried:
        if (square // 10 + square % 10) % 2 == 0:
            dark.append(square)
    if len(dark) > 0:
        return random.choice(dark)
    return random.choice(view.untried)
