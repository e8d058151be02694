"""What the name of a handed-in file or folder says: whose it is, which version, which lesson."""

import re
from dataclasses import dataclass
from typing import NamedTuple

_VERSION = (
    r"(?:v|ver|versi[oóe]\w*|versão|wersja|версия|attempt|版本|バージョン|버전)[ ._]*(\d{1,4})"
)
_VERSION_FOLDER = re.compile(_VERSION, re.IGNORECASE)
_VERSION_ENDING = re.compile(rf"[ ._-]{_VERSION}$", re.IGNORECASE)
_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)_?(.*)")
_SUFFIXES = re.compile(r"(?:\.pyw?)*(?:\.[a-z][a-z\d]{1,4})?$", re.IGNORECASE)
_COPY = re.compile(
    r"^copy of |\s*\((\d{1,4})\)$|\s*\([^()]*\d[:_.]\d\d[^()]*\)$|[ _-]+(?:copy|final)(?: \d+)?$",
    re.IGNORECASE,
)
_LESSON = re.compile(r"lesson[ _-]*0*(2b(?![^\W_])|\d{1,3})", re.IGNORECASE)
_COMMON_WORD = re.compile(
    r"(?:lesson|task|assignment|homework|battleships?|my|mine|(?:my)?bot|code|main|program"
    r"|untitled|starter|solution|worksheet|readme|instructions|marks|results|screenshot|notes"
    r"|tournament|student|work|working|submitted|submissions?|files|handed|in|late|old|new"
    r"|downloads?|example)(?:2b|\d*)|\d+",
    re.IGNORECASE,
)
_GROUP = re.compile(r"\d|\b(?:class|group|set|period|year|grade|form)\b", re.IGNORECASE)
_NAME_LINE = re.compile(r"^#[ \t]*Name:(.*)$", re.IGNORECASE | re.MULTILINE)
_ID = re.compile(r"\(id ([a-z\d]{4,12})\)")
LONGEST_NAME = 80


class Signature(NamedTuple):
    """What a "# Name:" line says. The page adds an id to its downloads: "Sam Lee (id k3f9q2)"."""

    name: str = ""
    id: str = ""


@dataclass(frozen=True)
class Title:
    """A file's name, taken apart: "Ada v2 (1).py.txt" is "Ada", version 2, copy 1."""

    stem: str
    version: int = 0
    copy: int = 0


def title_of(file_name: str) -> Title:
    """Take a file's name apart."""
    stem, version, copy = _SUFFIXES.sub("", file_name, count=1).strip(), 0, 0
    while True:
        if found := _COPY.search(stem):
            copy += int(found[1] or 1)
        elif found := _VERSION_ENDING.search(stem):
            version = version or int(found[1])
        else:
            return Title(stem, version, copy)
        stem = (stem[: found.start()] + stem[found.end() :]).removesuffix(".py").strip()


def version_of(folder_name: str) -> int | None:
    """Read the number of a folder like Teams's "Version 2"."""
    found = _VERSION_FOLDER.fullmatch(folder_name)
    return int(found[1]) if found else None


def lesson_in(names: list[str]) -> str | None:
    """Give the last lesson that some names mention."""
    numbers = _LESSON.findall("/".join(names))
    return numbers[-1].lower() if numbers else None


def moodle_pupil(name: str) -> tuple[str, str] | None:
    """Give the pupil and their number, from a name like "Ada King_123_assignsubmission_file"."""
    found = _MOODLE.fullmatch(name)
    return (found[1], found[2]) if found else None


def is_common(name: str) -> bool:
    """Tell whether a name is nobody's, like "lesson6" or "Submitted files"."""
    words = re.findall(r"[^\W_]+", _LESSON.sub("lesson", name))
    return all(map(_COMMON_WORD.fullmatch, words))


def may_be_a_group(name: str) -> bool:
    """Tell whether a folder might be named for a class, like "8B"."""
    return bool(_GROUP.search(name))


def pupil_in(stem: str, headings: set[str]) -> str:
    """Find the pupil in a name like "lesson6 - Ada King" or "ada_lesson6", or give "".

    `headings` are parts that so many files share that they must be the assignment's.
    """
    parts = stem.split(" - ")
    parts = [part for part in parts if part not in headings] or parts
    parts = [_LESSON.sub("", part).strip(" _-") for part in parts]
    parts = [part for part in parts if part and (part.isdigit() or not is_common(part))]
    full_names = [part for part in parts if " " in part and not part.islower()]
    full_names = [part for part in full_names if not may_be_a_group(part)]
    return full_names[0] if len(full_names) == 1 else " - ".join(parts)


def plain(name: str) -> str:
    """Give a name less its capitals and its spacing, to compare with another."""
    return " ".join(name.replace("_", " ").casefold().split())


def share_a_word(one: str, other: str) -> bool:
    """Tell whether two names may be one person's, like "Ada" and "king_ada"."""
    return bool(_words(one) & _words(other))


def may_be_one(one: str, other: str) -> bool:
    """Tell whether one name has all the words of another, as "Ada King" and "Tom King" do not."""
    return _words(one) <= _words(other) or _words(other) <= _words(one)


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", name.casefold()))


def split_name_line(source: str) -> tuple[Signature, str]:
    """Give what is on the starter's "# Name:" line, and the program without it."""
    line = found[1] if (found := _NAME_LINE.search(source)) else ""
    name, marked = _ID.sub("", line).strip()[:LONGEST_NAME], _ID.search(line)
    signature = Signature(name, marked[1] if marked and name else "")
    return signature, _NAME_LINE.sub("", source, count=1)
