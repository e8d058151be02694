"""Looks inside an export's files, each only once, and puts those from zips where they can run."""

import re
import tempfile
from pathlib import Path

from battleship_sim.classroom.handins import names, programs
from battleship_sim.classroom.handins.exports import Entry, UnreadableError
from battleship_sim.classroom.handins.names import Signature

_TITLE = re.compile(r'^"""Lesson (\d{1,3}b?):', re.MULTILINE)  # as every starter has it


class Reader:
    """`scratch` is an empty folder, which must last for as long as the programs are to be run."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._contents: dict[Entry, bytes | UnreadableError] = {}
        self._sources: dict[Entry, str] = {}

    def programs_in(self, entry: Entry) -> list[Entry]:
        """List the programs at or under an entry."""
        return [file for file in entry.files() if self.is_program(file)]

    def is_program(self, file: Entry) -> bool:
        """Tell whether a file is named as a program, or is text that looks like one."""
        if programs.has_python_name(file.name):
            return True
        return programs.has_text_name(file.name) and programs.has_python_line(self.source(file))

    def signature(self, file: Entry) -> Signature:
        """Give what is on a program's "# Name:" line."""
        return names.split_name_line(self.source(file))[0]

    def lesson_of(self, file: Entry) -> str | None:
        """Give the lesson that a program is named for, or else the one whose starter it was."""
        downloaded = self.signature(file).id  # so it was named by the page, wherever it lies now
        title = _TITLE.search(self.source(file))
        named_for = names.lesson_in([file.name] if downloaded else file.trail())
        return named_for or (title[1] if title else None)

    def source(self, file: Entry) -> str:
        """Give a file's text, or "" if it has a `problem`."""
        if file not in self._sources:
            contents = self._read(file)
            self._sources[file] = programs.text_of(contents) if isinstance(contents, bytes) else ""
        return self._sources[file]

    def problem(self, file: Entry) -> str:
        """Say why a file cannot be run, or give ""."""
        contents = self._read(file)
        return "" if isinstance(contents, bytes) else str(contents)

    def on_disk(self, file: Entry) -> Path:
        """Write a file from a zip, and any near it that it may import, under harmless names."""
        if file.path:
            return file.path
        folder, depth = Path(tempfile.mkdtemp(dir=self._scratch)), len(file.trail()) - 1
        near = [each for each in (file.parent or file).files() if each.name.endswith(".py")]
        wanted = [file]
        for entry in wanted:  # which grows
            words = set(re.findall(r"\w+", self.source(entry)))
            wanted += [f for f in near if _module(f, depth) in words and f not in wanted]
        for entry in reversed(wanted):
            path = folder.joinpath(*map(_harmless, entry.trail()[depth:]))
            if isinstance(contents := self._read(entry), bytes):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(contents)
        return path

    def _read(self, file: Entry) -> bytes | UnreadableError:
        if file not in self._contents:
            try:
                data = b"" if programs.refusal(file.size, b"") else file.read()
                refusal = programs.refusal(file.size, data)
                self._contents[file] = UnreadableError(refusal) if refusal else data
            except UnreadableError as error:
                self._contents[file] = error
        return self._contents[file]


def _module(file: Entry, depth: int) -> str:
    return "/".join(file.trail()[depth:]).removeprefix("lib/").split("/")[0].removesuffix(".py")


def _harmless(name: str) -> str:
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*]', "_", name)[-60:].rstrip(". ") or "_"
    return re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)\b", r"\1_", name)  # Windows's devices
