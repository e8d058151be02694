"""Lesson 7: a raw button. The LED may have any colour, and the count may stand among any words."""

import re
from collections.abc import Callable, Generator

from battleship_sim.board.messages import Step
from battleship_sim.classroom.lessons.bench import Bench, Script
from battleship_sim.classroom.lessons.verdicts import CrashError, NotYetError
from battleship_sim.classroom.lessons.work import Work

START_MS = 1200  # for a program to say hello
SETTLE_MS = 250
WATCH_MS = 350
LOOK_MS = 17
LONG_SECONDS = 1
# For how long A is down, and then up. The taps come at eight a second.
PRESSES = ((400, 300), *((62, 63), (55, 70), (70, 55)) * 2, (200, 150), (130, 300))
_NUMBER = re.compile(r"(?<![\w.])\d+(?![\w]|\.\d)")


def _run(work: Work, script: Callable[[Bench], Script]) -> None:
    """Run a script. If it finds fault with a program that takes long sleeps, blame those."""
    benches = []

    def watched(unit: Bench) -> Script:
        benches.append(unit)
        return script(unit)

    try:
        work.run(watched, oled=False, spy_on="time.sleep")
    except CrashError:
        raise
    except NotYetError:
        for _, (seconds,), lines in benches[0].calls:
            if seconds >= LONG_SECONDS:
                raise NotYetError(
                    f"time.sleep({seconds:g}) waits {seconds:g} whole seconds, and sees no button "
                    f"meanwhile. For {seconds:g} ms, write {seconds / 1000:g}.",
                    lines[0],
                ) from None
        raise


def _led(work: Work, judge: Callable[[set[bool], set[bool]], None]) -> None:
    """Tell a judge whether the LED is lit, dark or both: with A up, and with A down."""
    up: set[bool] = set()
    down: set[bool] = set()

    def script(unit: Bench) -> Script:
        yield from unit.wait(START_MS - SETTLE_MS)
        for seen in (up, down, up):
            for look in range((SETTLE_MS + WATCH_MS) // LOOK_MS):
                yield from unit.hold("a", LOOK_MS) if seen is down else unit.wait(LOOK_MS)
                if look * LOOK_MS >= SETTLE_MS:
                    seen.add(any(unit.picture("own")[0]))
        if unit.ended:
            raise NotYetError("Your program has ended: it needs to keep looping.")
        judge(up, down)

    _run(work, script)


def pull_up(work: Work) -> str:
    """Task 1."""

    def judge(up: set[bool], down: set[bool]) -> None:
        if len(up) > 1 and len(down) == 1:
            raise NotYetError("With A up, the LED does not stay the same. Is the pin floating?")
        if len(down) > 1 or up == down:
            raise NotYetError(
                "The LED should be one way all the while that A is down, and the other while it is "
                "up. The button joins GP10 to GND, so which way must the pull go?"
            )

    _led(work, judge)
    return "The pin is steady, and follows the button."


def active_low(work: Work) -> str:
    """Task 2."""

    def judge(up: set[bool], down: set[bool]) -> None:
        if (up, down) != ({False}, {True}):
            raise NotYetError("The LED is lit while A is up. A pressed button puts 0 V on its pin.")

    work.needs(1)
    _led(work, judge)
    return "The LED is lit only while A is down."


def _printed(unit: Bench) -> dict[tuple[str, int], int]:
    """Give the latest of each number that is printed, known by the words of its line."""
    latest = {}
    for line in unit.console.splitlines():
        words = _NUMBER.sub("", line)
        # "1 press" and "2 presses" are the same line, and so are "1 time" and "2 times".
        kind = " ".join(word.rstrip("es") for word in re.findall("[a-z]+", words.lower()))
        for place, number in enumerate(_NUMBER.findall(line)):
            latest[kind, place] = int(number)
    return latest


def _counts(
    unit: Bench, presses: tuple[tuple[int, int], ...]
) -> Generator[Step, None, list[list[int]]]:
    """Press A. Give each printed number's value at the start, and then after each press."""
    yield from unit.wait(START_MS)
    readings = [_printed(unit)]
    for down, up in presses:
        yield from unit.hold("a", down)
        yield from unit.wait(up)
        readings.append(_printed(unit))
    if not readings[-1]:
        raise NotYetError("I pressed A, but your program printed no number.")
    return [[reading.get(key, 0) for reading in readings] for key in readings[-1]]


def _gains(counts: list[int]) -> list[int]:
    return [after - before for before, after in zip(counts, counts[1:], strict=False)]


def edges(work: Work) -> str:
    """Task 3. Bounce may still add a few, but far fewer than counting all through a hold does."""

    def script(unit: Bench) -> Script:
        series = yield from _counts(unit, ((300, 300), (2500, 300)))
        gains = [_gains(counts) for counts in series]
        if not any(min(each) >= 1 and max(each) <= 7 for each in gains):
            short, long = gains[0]
            raise NotYetError(
                f"A short press added {short} to the count, and holding A for 2.5 seconds added "
                f"{long}. Count only when the button is down and was not down last time round."
            )

    work.needs(1)
    _run(work, script)
    return "Presses are counted, and holding A adds no more."


def bounce(work: Work) -> str:
    """Task 4."""

    def script(unit: Bench) -> Script:
        series = yield from _counts(unit, PRESSES)
        # A program may print a moment late, so only the first press and the total are judged.
        totals = [(counts[1], counts[-1]) for counts in series]
        if (1, len(PRESSES)) not in totals:
            first, total = min(totals, key=lambda pair: abs(pair[1] - len(PRESSES)))
            why = "The button bounces as it goes down, and again as it comes up."
            if total < len(PRESSES):
                why = "Is your wait so long that it misses a quick tap?"
            raise NotYetError(
                f"After 1 press your count was {first}, and after {len(PRESSES)} it was {total}. "
                + why
            )

    work.needs(3)
    _run(work, script)
    return "Every press counts exactly once."


TASKS = (pull_up, active_low, edges, bounce)
