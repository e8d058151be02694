"""Reads snippets.txt, and runs it. As a program, it writes the rig's results into the table."""

import json
import sys
from pathlib import Path
from typing import NamedTuple

TABLE = Path(__file__).parents[1] / "board" / "snippets.txt"
ARROW, IN_10 = "  =>  ", "  |10:  "
SETTINGS = b'# settings\nWORD = "two words"  # a comment\nCOUNT = 12\nHEX = 0x3C\nFLAG = true\n'
SETTINGS += b'WORD = "again"\nESCAPED = "a\\tb"\nBARE = word\n[table]\nHIDDEN = 1\n'


class Snippet(NamedTuple):
    line: int
    tags: list[str]
    setup: str
    code: str
    result: str = ""
    result_in_10: str = ""


def read_table():
    snippets = []
    for number, line in enumerate(TABLE.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("## "):
            tags, _, setup = line[3:].partition(": ")
        elif line and not line.startswith("#"):
            code, _, results = line.partition(ARROW)
            result, _, in_10 = results.partition(IN_10)
            code = code.replace("\\n", "\n")
            snippets.append(Snippet(number, tags.split(), setup, code, result, in_10 or result))
    return snippets


def drive_for(snippets):
    lines = [json.dumps([s.setup, s.code, "restart" in s.tags]) + "\n" for s in snippets]
    return {
        "code.py": TABLE.with_name("snippet_runner.py").read_bytes(),
        "snippets.json": "".join(lines).encode(),
        "settings.toml": SETTINGS,
        "beside.py": b"WHERE = 'beside'",
        "lib/mine.py": b"WHERE = 'lib'",
        "lib/parcel/__init__.py": b"",
        "lib/parcel/inner.py": b"WHERE = 'inner'",
        "data/words.txt": b"hello",
    }


def results_in(console):
    results = [line[3:] for line in console if line.startswith("=> ")]
    assert results[-1:] == ["end"], console[-10:]
    return results[:-1]


def on_the_rig(snippets):
    """Give the results, the firmware's major version, and whether it was built for a Pico."""
    from support.emulator import rig

    about = [
        Snippet(0, [], "import sys", code)
        for code in ("sys.implementation.version[0]", "board.board_id == 'raspberry_pi_pico'")
    ]
    with rig(files=drive_for(about + snippets)) as units:
        printed, printed_at = 0, 0
        while "=> end" not in units.console[1] and units.now < printed_at + 5000:
            units.wait(100)
            if len(units.console[1]) > printed:
                print(*units.console[1][printed:], sep="\n", flush=True)
                printed, printed_at = len(units.console[1]), units.now
        major, pico, *results = results_in(units.console[1])
    return results, int(major), pico == "True"


def agrees(stated, result):
    """The table may give an error's type alone, where the words are Python's own."""
    return result == stated or result.startswith(stated + ": ")


def record():
    lines, snippets = TABLE.read_text(encoding="utf-8").splitlines(), read_table()
    results, major, pico = on_the_rig(snippets)
    for snippet, result in zip(snippets, results):
        old, new = snippet.result, snippet.result_in_10
        if agrees(new if major >= 10 else old, result) or ("pico" in snippet.tags and not pico):
            continue
        old, new = (old, result) if major >= 10 else (result, result if new == old else new)
        code = lines[snippet.line - 1].partition(ARROW)[0]
        lines[snippet.line - 1] = code + ARROW + old + (IN_10 + new) * (new != old)
    TABLE.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parents[1]))
    record()
