"""The rules that players agree on before a game. A set of options is one int, a bit each."""

from __future__ import annotations

from battleship.rules.names import RuleError

NAME_HITS = 1
SHOW_WRECKS = 2
NO_TOUCH = 4
BONUS_SHOT = 8
SALVO = 16
SALVO_SINGLE = 32
HINTS = 64
WORDS = ("name-hits", "show-wrecks", "no-touch", "bonus-shot", "salvo", "salvo-single", "hints")

# Each of these says what a turn is, so a game can have only one of them.
TURN_OPTIONS = BONUS_SHOT | SALVO | SALVO_SINGLE

PRESETS = (
    ("Classic", 0),
    ("Classic 1990", NAME_HITS),
    ("Sea Battle", SHOW_WRECKS),
    ("Salvo", SALVO | NAME_HITS),
    ("Hard Salvo", SALVO),
    ("Salvo one by one", SALVO_SINGLE),
)


def option_words(options: int) -> str:
    """Write options as a game record does, like "name-hits salvo" or "none"."""
    return " ".join([word for bit, word in enumerate(WORDS) if options >> bit & 1]) or "none"


def preset_name(options: int) -> str:
    """Name the preset with exactly these options, or say "Custom"."""
    for name, preset in PRESETS:
        if preset == options:
            return name
    return "Custom"


def check_options(options: int) -> None:
    """Raise RuleError unless these options can be played together."""
    if options >> len(WORDS):
        raise RuleError("unknown option")
    turn = options & TURN_OPTIONS
    if turn not in (0, BONUS_SHOT, SALVO, SALVO_SINGLE):
        raise RuleError(option_words(turn).replace(" ", " and ") + " exclude each other")


def parse_options(words: str) -> int:
    """Turn words like "salvo name-hits" into options, or raise RuleError."""
    options = 0
    for word in words.lower().replace(",", " ").split():
        if word in WORDS:
            options |= 1 << WORDS.index(word)
        elif word != "none":
            raise RuleError(f"unknown option '{word}': choose from " + ", ".join(WORDS))
    check_options(options)
    return options
