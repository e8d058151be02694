"""What the relay and its players must agree on. The page is given these when it is built."""

import hashlib
from enum import IntEnum

PATH = "/cable"
INVITATION = "#friend-"  # a link to the page ends in this and a code
LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"  # none is like another, and they spell no word
CODE_LENGTH = 8
MOST_MESSAGE = 1024  # bytes
ASK_SECONDS = 2  # a player who has heard nothing for so long asks for news
SILENCE_SECONDS = 6  # and after so long, connects afresh
RETRY_SECONDS = 1

# How a player's friend stands
INVITED, HERE, AWAY = "invited", "here", "away"


class Refusal(IntEnum):
    """Why the relay closed a WebSocket for good. After any other closing, a player tries again."""

    NO_SUCH_CODE = 4001
    TOO_MANY_TRIES = 4002
    FULL = 4003
    REPLACED = 4004


REFUSALS = {
    Refusal.NO_SUCH_CODE: "Nobody is waiting with that code. Check it, or ask for a new one: "
    "each works only once.",
    Refusal.TOO_MANY_TRIES: "Too many wrong codes have been tried. Wait a minute, and try again.",
    Refusal.FULL: "The server has no room for another game. Try again later.",
    Refusal.REPLACED: "Another tab or window has taken your place in the game. Open this one "
    "again to take it back.",
}


def code_of(key: str) -> str:
    """Give a room's code. It follows from the key, so a restarted relay gives the same one."""
    digest = hashlib.sha256(key.encode()).digest()
    numbers = (int.from_bytes(digest[4 * at :][:4], "big") for at in range(CODE_LENGTH))
    return "".join(LETTERS[number % len(LETTERS)] for number in numbers)


def tidy(code: str) -> str:
    """Give a code as the relay knows it, whatever case, spaces and dashes it was typed with."""
    return "".join(filter(str.isalnum, code)).upper()
