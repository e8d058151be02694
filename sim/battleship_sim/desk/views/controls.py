"""Which keys work which unit.

Keys have pygame's names. A letter or a digit stands for the key in that place on a US keyboard,
whatever the player's own has there.
"""

from dataclasses import dataclass

_ARROWS = {"up": "up", "down": "down", "left": "left", "right": "right"}
_WASD = {"w": "up", "s": "down", "a": "left", "d": "right"}
CABLE_KEY = "c"


@dataclass
class Keys:
    """One unit's keys: what each does, and what the case says."""

    actions: dict[str, str]
    names: dict[str, str]


def keys_for(units: int) -> list[Keys]:
    """Give each unit its keys. Two players get an end of the keyboard each."""
    right_hand = {**_ARROWS, "return": "a", "enter": "a", "backspace": "b"}
    right_names = {"move": "arrow keys", "a": "Enter", "b": "Backspace"}
    first = {"1": "power", "q": "cover"}
    first_names = {"power": "1", "cover": "Q"}
    if units == 1:
        extras = {**_WASD, "space": "a", "z": "a", "x": "b", "escape": "b"}
        return [Keys({**right_hand, **first, **extras}, {**right_names, **first_names})]
    return [
        Keys(
            {**_WASD, **first, "f": "a", "space": "a", "g": "b"},
            {**first_names, "move": "W A S D", "a": "F", "b": "G"},
        ),
        Keys(
            {**right_hand, "2": "power", "p": "cover"}, {**right_names, "power": "2", "cover": "P"}
        ),
    ]
