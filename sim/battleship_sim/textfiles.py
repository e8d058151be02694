"""Reading text as people save it, and telling it from what else lies in their folders."""

import codecs
import re
import sys
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from battleship_sim.errors import UserError

_ENCODINGS = {"utf_8": 0, "utf_16": 0, "cp1252": 1, "latin_1": 2, "utf_16_le": 3, "utf_16_be": 3}
_ESCAPES = re.compile(r"\x1b\][^\x1b\x07]*(?:\x1b\\|\x07)|\x1b\[[\d;?]*[A-Za-z]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\x1a]")
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")
_LITTER = (
    *("._", ".ds_store", ".fseventsd", ".metadata_never_index", ".spotlight-", ".trash", "~$"),
    *(".temporaryitems", ".localized", ".volumeicon", "__macosx", "__pycache__", "icon\r"),
    *("system volume information", "thumbs.db", "desktop.ini", "$recycle.bin"),
)


def is_litter(name: str) -> bool:
    """Tell whether a file or folder is one that macOS, Windows or Linux made for itself."""
    return name.lower().startswith(_LITTER)


def is_document(data: bytes) -> bool:
    """Tell from its first bytes whether a file is a word processor's."""
    return data.startswith(_DOCUMENTS)


def decode(data: bytes) -> str:
    """Turn a file's bytes into text.

    The library's own best guess is made for prose, and can misread a program in sound UTF-8. So it
    is asked for every reading, and the commonest encoding that is not full of NULs wins.
    """
    data = data.removeprefix(codecs.BOM_UTF8)
    readings = from_bytes(data, threshold=100, cp_isolation=[*_ENCODINGS], enable_fallback=False)
    sound = [text for text in readings if str(text).count("\0") <= len(data) / 4] or readings
    return str(min(sound, key=lambda text: _ENCODINGS[text.encoding]))


def read_bytes(name: str | Path, limit: int) -> bytes:
    """Read a file, or raise UserError as soon as it passes a limit. "-" is stdin."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"cannot read {name}: {error.strerror}") from None
    if len(data) > limit:
        size = f"{limit / 1_000_000:g} MB" if limit >= 1_000_000 else f"{limit / 1000:g} KB"
        raise UserError(f"{name} is over {size}, which is too big")
    return data


def read_text(name: str | Path, limit: int) -> str:
    """Read a plain text file in any encoding, up to a limit in bytes."""
    data = read_bytes(name, limit)
    if is_document(data):
        raise UserError(f"{name} is a word processor's file: save it as plain text")
    return decode(data)


def read_lines(name: str, limit: int) -> list[tuple[int, str]]:
    """Give a file's numbered lines, less comments, blank lines and typography. "-" is stdin."""
    lines = (line.split("#")[0].strip() for line in read_plain_lines(name, limit))
    return [(number, line) for number, line in enumerate(lines, 1) if line]


def read_plain_lines(name: str, limit: int) -> list[str]:
    """Give every line of a file, with plain dashes and single spaces. "-" is stdin."""
    text = _ESCAPES.sub("", read_text(name, limit))
    # A letter at a time: normalising a long run of accents at once takes minutes.
    text = text.translate({ord(c): unicodedata.normalize("NFKC", c) for c in set(text)})
    text = _INVISIBLE.sub("", _DASHES.sub("-", text))
    # Carriage returns just before a newline are part of it. Any others each end a line.
    lines = (line for chunk in text.split("\n") for line in chunk.rstrip("\r").split("\r"))
    return [" ".join(line.split()) for line in lines]
