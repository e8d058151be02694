"""Tells the lines that a record may skip, titles and console messages, from mistyped entries."""

import difflib
import re

from battleship.rules.names import EDITIONS
from battleship.rules.options import WORDS
from battleship.rules.weapons import WEAPON_WORDS
from battleship_sim.referee.notation import SQUARE, rule_words, squashed

KEYS = ("edition", "rules", "fleet", "resigned", "winner", "next")
_HEADINGS = {
    *("player", "who", "turn", "move", "shot", "square", "target", "coordinate", "coordinates"),
    *("result", "answer", "outcome", "hit", "or", "miss", "ship"),
}

# CircuitPython has its messages in many languages, but these names stay the same in all.
_CONSOLE_NAMES = re.compile(r"\b(?:code|boot|main)\.py|circuitpython|(?<![a-z])repl(?![a-z])|>>>")
_RESTARTED = "# saved game found"
# A log that was cut short may have one of these English messages with none of the above.
_CONSOLE_ENGLISH = re.compile("reload is o|soft reboot|code done running|by auto-reload|any key to")

_PLAY = rf"(?:(?:{'|'.join(WEAPON_WORDS)}) )?(?=[a-k]){SQUARE}"
_LIKE_AN_ENTRY = re.compile(
    rf"(?:{'|'.join(KEYS)}|[12]) ?:(?!\d\d)"  # but not a time, like 2:30
    rf"|(?:fleet|resigned|winner|next)\W*\d\W*(?:$|{_PLAY})"
    rf"|\W*(?:(?:player|p) ?)?\d+\W+(?:player ?\d\W*)?{_PLAY}(?![a-z])"
    rf"|(?:[^:]*: ?)?{_PLAY}\W*(?:miss|hit|sunk)"
    rf"|{_PLAY}\W*$"
    rf"|.*\b{SQUARE} ?- ?{SQUARE}\W+{SQUARE}"
)


def is_console_message(line: str) -> bool:
    """Tell whether a line, with its comment, shows that the console was talking."""
    words = line.split("#")[0]
    return line == _RESTARTED or bool(
        _CONSOLE_NAMES.search(words) or _CONSOLE_ENGLISH.search(words)
    )


def looks_like_an_entry(line: str) -> bool:
    """Tell whether a line that could not be read was meant to say something about the game."""
    if _LIKE_AN_ENTRY.match(line):
        return True
    key, rest = re.split(r"[^a-z]+", line + " ", maxsplit=1)
    if _resembles(key, ("rules", "options")):
        return any(_resembles(word, WORDS) for word in [rest, *rest.split()])
    return _resembles(key, ("edition",)) and _resembles(rest, EDITIONS)


def is_headings(line: str) -> bool:
    """Tell whether a line only names a table's columns, like "Player Square Result"."""
    words = {*re.findall(r"\w+", line)}
    return words <= _HEADINGS and len(words - {"hit", "miss", "ship"}) > 1


def options_named(title: str) -> list[str]:
    """List the options in a title that is nothing else, like "No touch" or "Mode: salvo"."""
    words = rule_words(title.split(":")[-1])
    return words if set(words) <= set(WORDS) else []


def _resembles(word: str, known: tuple[str, ...]) -> bool:
    return bool(difflib.get_close_matches(squashed(word), map(squashed, known), cutoff=0.8))
