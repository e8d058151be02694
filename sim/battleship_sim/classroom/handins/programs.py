"""Tells a program from the other things that get handed in."""

import re

from battleship_sim.programs.limits import PROGRAM_BYTES
from battleship_sim.textfiles import decode, is_document

_PYTHON_NAME = re.compile(r"\.pyw?(?: ?\(\d+\))?(?:\.txt)?$", re.IGNORECASE)
_TEXT_NAME = re.compile(r"\.txt$|^[^.]*$|\.[^.]* [^.]*$", re.IGNORECASE)
_PYTHON_LINE = re.compile(r"^(?:def \w+\(|from [\w.]+ import |import \w+\s*$)", re.MULTILINE)


def has_python_name(name: str) -> bool:
    """Tell whether a file is named as a program, even by Notepad: "lesson6.py.txt"."""
    return bool(_PYTHON_NAME.search(name))


def has_text_name(name: str) -> bool:
    """Tell whether a file is a .txt, or has no type at all."""
    return bool(_TEXT_NAME.search(name))


def may_be_read(name: str, size: int) -> bool:
    """Tell whether a file will be looked into, as a program or as what could be one."""
    return size <= PROGRAM_BYTES and (has_python_name(name) or has_text_name(name))


def looks_like_python(data: bytes) -> bool:
    """Tell whether a file is plain text with a Python line."""
    return not is_document(data) and has_python_line(text_of(data))


def has_python_line(text: str) -> bool:
    """Tell whether some text has one of the lines that every lesson and bot has."""
    return bool(_PYTHON_LINE.search(text))


def is_a_bot(source: str) -> bool:
    """Tell a bot from a program for the unit, which may have one inside it."""
    return "choose_shot" in source and "Handheld(" not in source


def text_of(data: bytes) -> str:
    """Decode a program, leaving out what differs from one editor to another."""
    return "\n".join(line.rstrip() for line in re.split(r"\r\n?|\n", decode(data)))


def refusal(size: int, start: bytes) -> str:
    """Say why a file cannot be run, from its size and first bytes, or give ""."""
    if size > PROGRAM_BYTES:
        return f"it is over {PROGRAM_BYTES // 1_000_000} MB, which is too big for a program"
    if is_document(start):
        return "it is a word processor's file: save it as plain text"
    return ""
