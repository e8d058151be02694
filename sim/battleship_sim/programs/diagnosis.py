"""Turns the error that stopped a user's program into a Fault that says what to do."""

import traceback
from pathlib import Path

from battleship_sim.errors import UserError
from battleship_sim.programs.fault import Fault, advised
from battleship_sim.programs.inventory import MODULES
from battleship_sim.programs.limits import OUT_OF_MEMORY
from battleship_sim.programs.slips import advice_for

LONGEST_ERROR = 200


def diagnose(error: BaseException, program: Path) -> Fault:
    """Find the user's own line, and say what went wrong there."""
    places: list[tuple[str, int | None]] = [
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    fault = Fault.among(places, program, _cause(error))
    if advice := vars(error).get("advice") or _lack(error, program) or advice_for(error):
        advised(error, advice)  # for whoever prints its traceback
        fault = fault._replace(
            cause=f"{fault.cause}{'' if fault.cause[-1] in '.?' else '.'} {advice}"
        )
    return fault._replace(kind=type(error).__name__)


def _cause(error: BaseException) -> str:
    if isinstance(error, UserError):  # the file could not be read
        return str(error)
    if isinstance(error, SystemExit):
        last_words = f": {error.code[:LONGEST_ERROR]}" if isinstance(error.code, str) else ""
        return "it tried to exit" + last_words
    if isinstance(error, MemoryError):
        return f"MemoryError: {OUT_OF_MEMORY}"
    if isinstance(error, NameError | AttributeError):  # without a newer Python's own guesses
        return f"{type(error).__name__}: {error}"[:LONGEST_ERROR]
    return traceback.format_exception_only(error)[-1].strip()[:LONGEST_ERROR]


def _lack(error: BaseException, program: Path) -> str:
    """Explain a missing name by what a board lacks."""
    if not isinstance(error, ImportError | AttributeError):
        return ""
    from battleship_sim.programs.gathering import warnings_for  # the page opens sooner without

    missing = str(error).split("'")[1::2]  # Python quotes the names that it could not find
    for lack in warnings_for(program):
        if missing and all(name in lack.cause for name in missing):
            return lack.cause[0].upper() + lack.cause[1:]
    if isinstance(error, ModuleNotFoundError) and error.name in MODULES:
        return f"A board has {error.name}, but the simulator does not: try this on a board"
    return ""
