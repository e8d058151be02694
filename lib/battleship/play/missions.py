"""Twelve games against the computer, each of which meets one new rule.

A win earns one star, and a quick win two or three. docs/opponents.md says how the numbers of
shots were measured.
"""

from __future__ import annotations

from battleship.rules.options import parse_options


class Mission:
    """A level, some rules, and the most shots that earn two stars and three."""

    def __init__(
        self, title: str, level: str, rules: str, two: int, three: int, briefing: str
    ) -> None:
        self.title = title
        self.level = level
        self.options = parse_options(rules)
        self.shots_for_two = two
        self.shots_for_three = three
        self.briefing = briefing

    def stars(self, shots: int) -> int:
        """Count the stars for a win with so many shots."""
        return 1 + (shots <= self.shots_for_two) + (shots <= self.shots_for_three)


# fmt: off
MISSIONS = (
    Mission("First patrol", "beginner", "small-sea", 33, 23,
            "Sink four ships on a small sea."),
    Mission("Roll call", "beginner", "small-sea name-hits", 33, 23,
            "Every hit tells you which ship it was."),
    Mission("Hot streak", "easy", "small-sea bonus-shot", 33, 23,
            "Hit, and you may fire again."),
    Mission("Keep apart", "easy", "small-sea no-touch", 28, 20,
            "No two ships touch, even at a corner."),
    Mission("Open ocean", "easy", "none", 50, 35,
            "The whole sea, and a Carrier to find."),
    Mission("Wreck diver", "medium", "show-wrecks", 45, 35,
            "A ship that sinks shows where it lay."),
    Mission("The lookout", "medium", "hints", 41, 30,
            "Stuck? Hold B, and ask for a hint."),
    Mission("Rapid fire", "medium", "salvo-single", 47, 33,
            "Take a shot for each ship you have afloat."),
    Mission("Broadside", "hard", "salvo name-hits", 47, 38,
            "Call all your shots before you hear any."),
    Mission("The arsenal", "hard", "weapons", 42, 36,
            "B picks a strike, a torpedo or sonar."),
    Mission("Ten ships", "hard", "ten-ships", 52, 46,
            "Four of the ten are just one square."),
    Mission("The admiral", "admiral", "none", 42, 36,
            "It remembers where you like to hide."),
)
# fmt: on


def star_words(stars: int) -> str:
    """Write so many stars, like "1 star" or "2 stars"."""
    return "1 star" if stars == 1 else f"{stars} stars"
