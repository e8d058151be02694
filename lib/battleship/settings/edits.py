"""Makes sense of the lines of settings.toml that somebody changed, or says why it cannot.

Every value is a plain word or number, so quotes of any kind, letter case, dashes and the
file's encoding can all be ignored.
"""

from __future__ import annotations

from battleship.settings.choices import CHOICES, MENU_ONLY, SIDES, YES_NO
from battleship.settings.values import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

PREFIX = "battleship"
MOST_PROBLEMS = 6  # each takes a press to put away
_FILE_ONLY = (
    ("dim_seconds", range(3601)),
    ("supply_ma", range(100, 10001)),
    ("led_dark_ua", range(5001)),
    ("window_left", range(25)),
    ("window_top", range(25)),
    ("panel_size", SIDES),
)
_SYNONYMS = {"yes": "true", "on": "true", "1": "true", "no": "false", "off": "false", "0": "false"}
_IGNORED = "\"'`_-%; \t"


def understand(
    lines: list[bytes], edited: list[int], too_long: bool, board_pins: Iterable[str]
) -> tuple[dict[str, object], list[str]]:
    """Give the settings on some of a file's lines, and a sentence for each that was not used."""
    if lines and lines[0][:4] in (b"{\\rt", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"):
        return {}, ["settings.toml is a word processor file. Save it as plain text."]
    allowed: dict[str, Sequence[object]] = dict(CHOICES[MENU_ONLY:] + _FILE_ONLY)
    pins = [name for name in dir(Settings) if name[:4] == "pin_"]
    names = {name.replace("_", ""): name for name in list(allowed) + pins}
    aliases: dict[str, str] = {}
    found: dict[str, object] = {}
    found_at = {}
    problems: list[str] = []
    said: dict[str, object] = {}
    shipped = _shipped_lines(lines)
    for index in [i for i in edited if i < shipped] + list(range(shipped, len(lines))):
        key, text = _split(lines[index])
        try:
            name = _setting(key, text, names)
            if not name:
                continue
            if name in pins:
                aliases = aliases or _aliases(board_pins)
            value = _pin(text, aliases) if name in pins else _value(name, text, allowed[name])
            changed = value != getattr(Settings, name)
            if changed and name not in found:
                found[name], found_at[name] = value, index
            # A changed line overrules the one that we ship, but not one that was typed.
            if (changed or index >= shipped) and said.setdefault(name, value) != value:
                raise ValueError("is set twice")
        except ValueError as error:
            if len(problems) < MOST_PROBLEMS:
                problems.append(f"settings.toml line {index + 1}: {key[:40]} {error}")
    if aliases:
        from battleship.settings.pins import drop_clashes

        problems += drop_clashes(found, found_at, pins)
    if "panel_size" in found:
        _settle_size(found, [_squeeze(_split(line)[0]) for line in lines])
    if too_long:
        problems.append("settings.toml is too long, so its end was not read.")
    return found, problems


def _shipped_lines(lines: list[bytes]) -> int:
    """Count the lines that may be from the file that we ship, which ends with the pins."""
    count = len(lines)
    while count and lines[count - 1][:15].upper() != b"BATTLESHIP_PIN_":
        count -= 1
    return count


def _squeeze(text: str) -> str:
    for character in _IGNORED:
        text = text.replace(character, "")
    return text.lower().replace("color", "colour")


def _split(line: bytes) -> tuple[str, str]:
    """Give a line's key and value, less any comment and anything that is not ASCII."""
    line = line.split(b"#", 1)[0]
    if line and (min(line) < 32 or max(line) > 126):
        line = bytes(byte for byte in line if 32 <= byte <= 126)
    key, _, text = line.decode().replace(":", "=").partition("=")
    return key.strip(), text.strip()


def _setting(key: str, text: str, names: dict[str, str]) -> str | None:
    """Find the setting that a key names, with its prefix or without. None is another program's."""
    word = _squeeze(key)
    bare = word[len(PREFIX) :] if word.startswith(PREFIX) else word
    if bare in names:
        return names[bare]
    if not word:
        return None
    meant_for_us = word[:1] == "b" and len(set(word[:10]) & set(PREFIX)) >= 8
    for known in names:
        if len(known) > 5 and (_alike(bare, known) or (not text and bare.startswith(known))):
            meant_for_us = True
    if meant_for_us:
        raise ValueError("is not a setting" if text else "has no = and value")
    return None


def _alike(word: str, known: str) -> bool:
    """Tell whether two words differ by no more than one slip of the fingers."""
    if abs(len(word) - len(known)) > 1:
        return False
    while word and word[:1] == known[:1]:
        word, known = word[1:], known[1:]
    while word and word[-1:] == known[-1:]:
        word, known = word[:-1], known[:-1]
    return max(len(word), len(known)) < 2 or (len(word) == 2 and word[1] + word[0] == known)


def _value(name: str, text: str, values: Sequence[object]) -> object:
    """Find the value that some text means, or raise ValueError saying what is allowed."""
    word = _squeeze(text)
    if isinstance(values, range):
        try:
            fraction = name == "brightness" and ("." in word or "," in word) and "%" not in text
            number = round(float(word.replace(",", ".")) * 100) if fraction else int(word[:12])
        except (ValueError, OverflowError):
            number = -1
        if values[0] <= number <= values[-1] and "-" not in text:
            return number
        raise _refusal(f"{values[0]} to {values[-1]}", text)
    for value in values:
        if _squeeze(str(value)) == (_SYNONYMS.get(word, word) if values is YES_NO else word):
            return value
    words = ("yes", "no") if values is YES_NO else [str(value).lower() for value in values]
    raise _refusal(" or ".join(words), text)


def _aliases(board_pins: Iterable[str]) -> dict[str, str]:
    """Map each name of a pin to just one of them, so that two names cannot hide a clash."""
    aliases = {}
    for pin in board_pins:
        names = pin.split()
        usual = ([name for name in names if name[:2] == "GP" and name[2:].isdigit()] + names)[0]
        for name in names:
            aliases[_squeeze(name)] = usual
    return aliases


def _pin(text: str, aliases: dict[str, str]) -> str:
    word = _squeeze(text)
    pin = aliases.get(word) or aliases.get("gp" + word.replace("gpio", ""))
    if not pin:
        raise _refusal("a pin, like GP6", text)
    return pin


def _refusal(wanted: str, text: str) -> ValueError:
    return ValueError(f"must be {wanted}, not {text[:20] or 'empty'}")


def _settle_size(found: dict[str, object], keys: list[str]) -> None:
    """PANEL_SIZE gives any side that has no line of its own, and both if those are as shipped."""
    sides = ("panel_width", "panel_height")
    written = [side for side in sides if _squeeze(side) in keys or PREFIX + _squeeze(side) in keys]
    as_shipped = len(written) == 2 and not any(side in found for side in sides)
    for side in sides:
        by_size = as_shipped or side not in written
        found.setdefault(side, found["panel_size"] if by_size else getattr(Settings, side))
    if found["panel_size"] not in dict(CHOICES)["panel_size"]:  # a save has no number for it
        del found["panel_size"]
