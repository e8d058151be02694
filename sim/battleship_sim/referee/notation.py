"""Reads fleets and rules as people write them, for records and for the arena."""

import re

from battleship.rules import RuleError, check_fleet, parse_options, parse_square, place, waters_of
from battleship.rules.options import SMALL_SEA, TEN_SHIPS, WORDS, option_words
from battleship.rules.presets import PRESETS

SQUARE = r"[a-z] ?-? ?\d{1,3}(?!\d)"
_SHIP = re.compile(rf"[ ,;.(\"]*({SQUARE})(?: ?(?:-+>?|to|:|\.\.+) ?({SQUARE}))?[ ,;.)\"]*")


def squashed(words: str) -> str:
    """Keep only letters and digits, so that "No Touch" and "no-touch" are the same."""
    return re.sub(r"[\W_]", "", words.lower())


_OPTIONS = {squashed(word): word for word in (*WORDS, "none")}
_PRESETS = {squashed(name): option_words(options) for name, options in PRESETS}


def rule_words(written: str) -> list[str]:
    """Spell each option as the rules do. Any other word is left as it is."""
    parts = [
        part for part in re.split(r"[-\s_,;.+&/]+", written.lower()) if part not in ("", "and")
    ]
    words: list[str] = []
    while parts:
        size = 2 if "".join(parts[:2]) in _OPTIONS else 1
        word = "".join(parts[:size])
        if word not in _OPTIONS:  # quote it as it was written, hyphens and all
            whole = re.search(rf"(?<![^\W_]){re.escape(word)}[\w-]*", written.lower())
            return [*words, whole[0] if whole else word]
        words.append(_OPTIONS[word])
        del parts[:size]
    return words


def parse_rule_words(words: str) -> int:
    """Read options, however they are spaced and joined, or else the name of a preset."""
    try:
        return parse_options(" ".join(rule_words(words)))
    except RuleError:
        if squashed(words) not in _PRESETS:
            raise
        return parse_options(_PRESETS[squashed(words)])


def is_a_title(line: str) -> bool:
    """Tell a title, or a table's headings, from a fleet, however badly that is written."""
    return len(re.findall(r"(?i)\b(?:[a-k] ?-? ?\d+|\d+[a-k])\b", line)) < 2


def read_square(written: str, edition: str, options: int) -> int:
    """Turn a square as `SQUARE` matches it into a number, or raise RuleError."""
    return parse_square(written[0].upper() + str(int(written[1:].strip(" -"))), edition, options)


def split_ships(words: str) -> list[tuple[str, str]]:
    """Split "J1-J5 A7-A10 E5 ..." into the two ends of each ship."""
    words, ends, done = words.lower(), [], 0
    while ship := _SHIP.match(words, done):
        ends.append((ship[1], ship[2] or ship[1]))
        done = ship.end()
    if not ends or done < len(words):
        unread = f", not {words[done : done + 20]!r}" if words[done:] else ""
        raise ValueError(f"a fleet is written as the ends of its ships, like J1-J5 A7-A10{unread}")
    return ends


def build_fleet(ends: list[tuple[str, str]], edition: str, options: int) -> bytes:
    """Turn ships' ends into a fleet, or raise RuleError."""
    lengths = waters_of(options).lengths
    if len(ends) != len(lengths):
        raise RuleError(f"a fleet has {len(lengths)} ships, not {len(ends)}{_why(ends, options)}")
    fleet = bytearray()
    for ship, (length, names) in enumerate(zip(lengths, ends, strict=True)):
        first, last = sorted(read_square(name, edition, options) for name in names)
        across = last == first + length - 1 and first // 10 == last // 10
        if not across and last != first + 10 * (length - 1):
            size = f"{length} squares in a line" if length > 1 else "one square"
            written = "-".join(dict.fromkeys(names)).upper()
            order = ", ".join(map(str, lengths))
            message = f"the {{ship}} is {size}, not {written} (the ships go {order})"
            raise RuleError(message, first, ship, options=options)
        fleet.append(place(first, not across))
    check_fleet(bytes(fleet), options)
    return bytes(fleet)


def _why(ends: list[tuple[str, str]], options: int) -> str:
    """Guess why a fleet has the wrong number of ships."""
    if all(first == last for first, last in ends):
        return ": join each ship's two ends with a dash, like J1-J5"
    for option in () if options & (SMALL_SEA | TEN_SHIPS) else (SMALL_SEA, TEN_SHIPS):
        if len(ends) == len(waters_of(option).ships):
            return f", unless the rules say {option_words(option)}"
    return ""
