"""Lesson 4: a checksum. Any way of packing will do, if it catches every flipped bit."""

from collections.abc import Iterator
from functools import lru_cache

from battleship_sim.classroom.lessons.bench import Bench, Script
from battleship_sim.classroom.lessons.functions import Functions, written
from battleship_sim.classroom.lessons.lights import marked, named
from battleship_sim.classroom.lessons.verdicts import NotYetError, quote
from battleship_sim.classroom.lessons.work import Work

UNITS = 2
TEXTS = ["44", "clear", *map(str, range(100))]
PRESS_AT_MS = 4000
QUIET_MS = 4000  # with nothing on the cable for so long, a unit has finished
LONGEST_MS = 40_000
MOST_REPLIES = 30


def _damaged(line: str) -> Iterator[str]:
    for at, letter in enumerate(line):
        for bit in range(7):
            yield line[:at] + chr(ord(letter) ^ 1 << bit) + line[at + 1 :]


def _packed(program: Functions, text: str) -> str:
    line = program.call("pack", text)
    if not isinstance(line, str):
        words = f"{written('pack', text)} gave {quote(line)}, but it must give some text to send."
        raise NotYetError(words, program.line("pack"))
    return line


def _flip_every_bit(program: Functions) -> None:
    for text in TEXTS:
        line = _packed(program, text)
        why = "that line came through undamaged. Remember that text never equals a number"
        program.expect(text, "unpack", line, why=why)
        for damaged in _damaged(line):
            given = program.call("unpack", damaged)
            if given not in (None, text):
                raise NotYetError(
                    f"{quote(line)} was damaged on the way, but {written('unpack', damaged)} "
                    f"gave {quote(given)}, not None.",
                    program.line("unpack"),
                )


@lru_cache(maxsize=1)
def _fault(work: Work) -> NotYetError | None:
    """Try pack and unpack together. If they work, it does not matter how."""
    try:
        work.call("pack unpack", _flip_every_bit)
    except NotYetError as fault:
        return fault
    return None


def checksum(work: Work) -> str:
    """Task 1. A program that works may do without the function, but not leave it unwritten."""

    def examine(program: Functions) -> None:
        for text in TEXTS if "checksum" in program.variables else ():
            usual = program.call("checksum", text)
            for other in sorted(_damaged(text), key=lambda other: not other.isalnum()):
                if program.call("checksum", other) == usual:
                    raise NotYetError(
                        f"{written('checksum', text)} and {written('checksum', other)} both gave "
                        f"{quote(usual)}, so that damage would not show.",
                        program.line("checksum"),
                    )

    work.call("checksum" if _fault(work) else "", examine)
    return "A change to the text would show."


def pack(work: Work) -> str:
    """Task 2."""

    def examine(program: Functions) -> None:
        lines = {text: _packed(program, text) for text in TEXTS}
        # What is added to the text must depend on the text.
        if len({line.replace(text, "", 1) for text, line in lines.items()}) == 1:
            words = f"{written('pack', '44')} gave {quote(lines['44'])}, with no checksum in it."
            raise NotYetError(words, program.line("pack"))

    if _fault(work):
        work.needs(1)
        work.call("pack", examine)
    return "pack adds a check to each line."


def _talk(work: Work, buttons: str, heard: list[tuple[float, bytes]]) -> Bench:
    """Run one unit, with all that the other sends played back to it."""

    def script(unit: Bench) -> Script:
        events = sorted([(PRESS_AT_MS, b""), *heard])
        for time, data in events:
            yield from unit.wait(time - unit.now)
            unit.receive(data)
            yield from unit.press("" if data else buttons)

        def finished() -> bool:
            return unit.now > max(events[-1:] + unit.sent[-1:])[0] + QUIET_MS

        yield from unit.until(finished, LONGEST_MS - unit.now)

    return work.run(script, oled=False)


def unpack(work: Work) -> str:
    """Task 3. A board runs one unit, so the two take turns until neither has more to say."""
    work.needs(1, 2)
    if fault := _fault(work):
        raise fault
    replies: list[tuple[float, bytes]] = []
    for _ in range(MOST_REPLIES):
        receiver = _talk(work, "", _talk(work, "a", replies).sent)
        shown = [marked(picture) for _, picture in receiver.history("target")]
        if set(range(0, 11 * work.size, 11)) in shown:
            return "Good messages arrive, and every flipped bit is caught."
        if receiver.sent == replies:
            break
        replies = receiver.sent
    fullest = max([set(), *shown], key=len)
    raise NotYetError(
        "A should light the diagonal from A1 to J10 on the other unit's target grid, "
        f"but I see {named(fullest)}."
    )


TASKS = (checksum, pack, unpack)
