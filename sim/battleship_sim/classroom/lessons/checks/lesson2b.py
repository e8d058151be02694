"""Lesson 2b: four small functions, which lesson 9 uses again."""

from battleship.rules import square_name
from battleship.rules.waters import Waters
from battleship_sim.classroom.lessons.bench import Bench, Script
from battleship_sim.classroom.lessons.functions import Functions, written
from battleship_sim.classroom.lessons.lights import named
from battleship_sim.classroom.lessons.player import MOVES, moved
from battleship_sim.classroom.lessons.verdicts import NotYetError, quote
from battleship_sim.classroom.lessons.work import Work

SQUARES = ((36, "own"), (71, "target"), (7, "target"), (50, "own"))
SHIPS = ((11, 4, False), (35, 3, True), (0, 2, True), (42, 5, False), (7, 5, True))
COLOUR = (23, 0, 11)  # which the program has not used


def light_square(work: Work) -> str:
    """Task 1."""

    def examine(program: Functions) -> None:
        for square, grid in SQUARES:
            before = program.squares(grid)
            program.call("light_square", square, COLOUR, grid)
            after = program.squares(grid)
            lit = {each for each in range(100) if before[each] != after[each] == COLOUR}
            if lit != {square}:
                cure = "The row is the number's tens, and the column is its units."
                if not lit:
                    cure = "Does it pass colour and grid on to unit.light?"
                raise NotYetError(
                    f"{written('light_square', square, COLOUR, grid)} should light "
                    f"{square_name(square)} in that colour, but it lit {named(lit)}. {cure}",
                    program.line("light_square"),
                )

    work.call("light_square", examine)
    return "light_square finds the row and the column."


def ship_squares(work: Work) -> str:
    """Task 2."""

    def examine(program: Functions) -> None:
        for start, length, down in SHIPS:
            wanted = [start + step * (10 if down else 1) for step in range(length)]
            given = program.call("ship_squares", start, length, down)
            found = list(given) if isinstance(given, list | tuple | range) else [given]
            if len(found) == length and all(square in found for square in wanted):
                continue
            cure = "An upright ship's squares go up in 10s, and the others' in 1s."
            if given is None:
                cure = "Is a return missing?"
            elif found == wanted[:1]:
                cure = "It needs a loop, with the return after it and not inside it."
            elif len(found) != length:
                cure = f"It should have {length} squares."
            elif found[0] != start:
                cure = "Its first square should be the start."
            call = written("ship_squares", start, length, down)
            words = f"{call} gave {quote(given)}, not {wanted}. {cure}"
            raise NotYetError(words, program.line("ship_squares"))

    work.call("ship_squares", examine)
    return "ship_squares lists any ship."


def _try_move(work: Work) -> None:
    def examine(program: Functions) -> None:
        for square in (34, *Waters(work.size, ()).squares):
            for button in (*MOVES, "a", "b"):
                wanted, why = moved(square, button, work.size), "that button is not an arrow"
                if button in MOVES:
                    why = f"{button} from {square_name(square)} is {square_name(wanted)}"
                program.expect(wanted, "move", square, button, why=why)

    work.call("move", examine)


def move(work: Work) -> str:
    """Task 3."""
    _try_move(work)
    return "move steers and wraps." + work.on_a_small_unit(_try_move)


def name_of(work: Work) -> str:
    """Task 4. Being the last, it also answers for an error anywhere else in the program."""

    def examine(program: Functions) -> None:
        for square in (36, *range(100)):
            why = f"that is row {square // 10} and column {square % 10}, counting from 0"
            program.expect(square_name(square), "name_of", square, why=why)

    def watch(unit: Bench) -> Script:
        yield from unit.wait(3000)

    work.call("name_of", examine)
    if all(verdict.passed for verdict in work.verdicts):
        work.run(watch, oled=False)
    return "name_of names every square."


TASKS = (light_square, ship_squares, move, name_of)
