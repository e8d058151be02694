"""Lesson 2: a cursor. It may start anywhere, have any colour, blink, and take its time."""

import re
from collections import Counter, deque
from collections.abc import Callable

from battleship.rules import square_name
from battleship_sim.board.wiring import Rgb
from battleship_sim.classroom.lessons.bench import STEP_MS, Bench, Script
from battleship_sim.classroom.lessons.lights import is_red, marked, named
from battleship_sim.classroom.lessons.verdicts import NotYetError, quote
from battleship_sim.classroom.lessons.work import Work

MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
STEADY_MS = 300


def _cursors(picture: list[Rgb]) -> set[int]:
    """Give the squares that could be the cursor: not shots, nor a pattern in one colour."""
    lit = marked(picture)
    lit = lit - marked(picture, is_red) or lit
    counts = Counter(picture[square] for square in lit)
    return {square for square in lit if counts[picture[square]] == 1} or lit


class Player:
    """Steers the cursor, and knows where it should be."""

    def __init__(self, unit: Bench) -> None:
        self.unit = unit
        self.square = 0
        self.shots: set[int] = set()
        self._seen: set[int] = set()

    def start(self) -> Script:
        """Find the cursor, which may wait for a first move, or behind a title screen."""
        for buttons in ("", "right", "a"):
            yield from self.unit.press(buttons)
            if (yield from self.unit.until(self._watching(_cursors, lambda s: len(s) == 1))):
                [self.square] = self._seen
                return
        raise self._fault(f"The target grid should show one cursor, but I see {named(self._seen)}.")

    def move(self, buttons: str) -> Script:
        """Press some arrows, and see the cursor follow each."""
        for button in buttons.split():
            start, (down, across) = self.square, MOVES[button]
            self.square = (start // 10 + down) % 10 * 10 + (start + across) % 10
            yield from self.unit.press(button)
            if not (yield from self.unit.until(self._watching(_cursors, self._is_cursor))):
                raise self._fault(
                    f"From {square_name(start)}, {button} should take the cursor to "
                    f"{square_name(self.square)}, but I see {named(self._seen)}."
                )

    def go_to(self, square: int) -> Script:
        """Steer to a square without crossing an edge."""
        down, across = square // 10 - self.square // 10, square % 10 - self.square % 10
        yield from self.move("down " * down + "up " * -down + "right " * across + "left " * -across)

    def fire(self) -> Script:
        """Press A."""
        self.shots.add(self.square)
        yield from self.unit.press("a")

    def see_shots(self) -> Script:
        """See that the shots, and no other squares, are red. The cursor's own may be either."""

        def reds(picture: list[Rgb]) -> set[int]:
            return marked(picture, is_red) - {self.square}

        wanted = self.shots - {self.square}
        if not (yield from self.unit.until(self._watching(reds, wanted.__eq__))):
            pressed = f"A was pressed on {named(self.shots)}" if wanted else "A was not pressed"
            raise self._fault(f"{pressed}, but the red squares are: {named(self._seen)}.")

    def see_name(self) -> Script:
        """See the square's name, among any other words: "C2", "c-2" or "Row C, column 2"."""
        name = square_name(self.square)
        pattern = re.compile(rf"\b{name[0]}\W*(?:[a-z]+\W+)?0?{name[1:]}\b", re.IGNORECASE)
        if not (yield from self.unit.until(lambda: pattern.search(self.unit.text()))):
            shown = quote(" ".join(self.unit.text().split()))
            raise self._fault(f"With the cursor on {name}, the OLED says {shown}.")

    def _is_cursor(self, seen: set[int]) -> bool:
        return self.square in seen and seen <= self.shots | {self.square}

    def _watching(
        self, pick: Callable[[list[Rgb]], set[int]], right: Callable[[set[int]], bool]
    ) -> Callable[[], bool]:
        """Make a test of all the squares that have been picked out over the last moment."""
        recent: deque[set[int]] = deque(maxlen=STEADY_MS // STEP_MS)

        def ready() -> bool:
            recent.append(pick(self.unit.picture("target")))
            self._seen = set().union(*recent)
            return len(recent) == recent.maxlen and right(self._seen)

        return ready

    def _fault(self, words: str) -> NotYetError:
        ended = " Your program has ended: it needs to keep looping." if self.unit.ended else ""
        return NotYetError(words + ended)


def _play(work: Work, moves: Callable[[Player], Script], oled: bool = False) -> None:
    def script(unit: Bench) -> Script:
        player = Player(unit)
        yield from player.start()
        yield from moves(player)

    work.run(script, oled)


def arrows(work: Work) -> str:
    """Task 1."""

    def moves(player: Player) -> Script:
        yield from player.go_to(11)
        yield from player.move("right down down left up up")

    _play(work, moves)
    return "All four arrows move the cursor."


def wrapping(work: Work) -> str:
    """Task 2."""

    def moves(player: Player) -> Script:
        yield from player.go_to(0)
        yield from player.move("left up left right right down")

    work.needs(1)
    _play(work, moves)
    return "The cursor wraps at all four edges."


def names(work: Work) -> str:
    """Task 3."""

    def moves(player: Player) -> Script:
        yield from player.go_to(0)
        for button in ["right", "down"] * 9:
            yield from player.move(button)
            yield from player.see_name()

    work.needs(1)
    _play(work, moves, oled=True)
    return "The OLED names every row and column."


def shots(work: Work) -> str:
    """Task 4. The cursor goes back over the first shot, which must still be there after."""

    def moves(player: Player) -> Script:
        yield from player.go_to(12)
        yield from player.see_shots()
        for buttons in ("right down", "up left left"):
            yield from player.fire()
            for button in buttons.split():
                yield from player.move(button)
                yield from player.see_shots()

    work.needs(1)
    _play(work, moves)
    return "Shots stay red."


TASKS = (arrows, wrapping, names, shots)
