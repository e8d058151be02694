"""A plain sentence for each of the errors that beginners make most."""

import re
import traceback
from collections.abc import Iterable

COLOURS = ("OFF", "RED", "GREEN", "BLUE", "YELLOW", "WHITE")
MODULES = ("random", "time", "math", "board", "digitalio", "neopixel")
QUOTED = ["own", "target", "up", "down", "left", "right", "a", "b"]
QUOTED += ["miss", "hit", "sunk", "untried", "clear"]
_EVERYDAY = ("True", "False", "None", "print", "range", "len", "str", "int")
_SET_UP = {
    "Handheld": "Start with this line: from battleship.handheld import Handheld",
    "unit": "Put this line above it, just under the imports: unit = Handheld()",
    "view": "There is no view here. Only choose_shot is given one. A game gets one from view_of",
}
_NO_ANSWER = "Something here is None. A function with no return gives that, and so does append"

# Each has a pattern for Python's own words, in every version that the project runs on.
_BY_PYTHONS_WORDS: dict[type[BaseException], dict[str, str]] = {
    TabError: {"": "Some lines start with tabs and some with spaces: use only spaces"},
    IndentationError: {
        "expected an indented": "After a line that ends in :, push the next in by four more spaces",
        "": "This line starts with the wrong number of spaces. Line it up with its neighbours",
    },
    SyntaxError: {
        "^f-string": (
            "Between { and }, use the other kind of quotes, and no \\ or line break. Close every {"
        ),
        r"\bU\+[\dA-F]{4}": (
            "That sign comes from a word processor, and may be invisible: type the line again"
        ),
        "expected ':'": "A line with if, elif, else, for, while or def ends in a colon. "
        "Only else has no question before it",
        "'==' or ':='|'==' instead of": "One = sets a variable. To ask a question, use two: ==",
        "unterminated": "Text needs a quote at each end",
        "never closed|unmatched|does not match": "Count the brackets: each one must be closed",
        "'return' outside": "Push this line in, so that it is inside its function",
        "'break' outside": "Push this line in, so that it is inside its loop",
        "leading zeros": "Write the number with no 0 in front",
        r"^invalid syntax\n\s*(elif|else)": "Line this up under its if, with no line between them",
        "^invalid syntax\n": "Python cannot read this line. Compare it closely with an example",
    },
    AssertionError: {"^$": "This test fails: what comes after assert is not true"},
    UnboundLocalError: {"": "Give that variable a value in this function, before it is used"},
    AttributeError: {"NoneType": _NO_ANSWER},
    TypeError: {
        "NoneType": _NO_ANSWER,
        "only concatenate str|for \\+=?: '(int|float)' and 'str'": (
            "Text and a number cannot be joined. Put str( ) round the number"
        ),
        "only concatenate list": "That is a whole list. Pick one thing out of it, with [0]",
        r"^ord\(": "ord takes one letter at a time, so use it inside a loop",
        r"append\(\) takes": "append takes one thing. Put several in a second pair of brackets",
        "cannot unpack": "That is one number, where a colour or a pair is needed",
        r"Handheld\.light": "It needs a row, a column and a colour, like unit.light(2, 5, RED)",
        r"(Handheld|View)\.": "Python counts what is before the dot too. Look at an example",
        "'(str|list)' object is not callable": "That takes no ( ). To pick from it, use [ ]",
        "indices must be .* not tuple": "Is a comma missing, between two lists?",
        "object is not callable": "That is not a function, so it takes no ( ) after it",
        "'(method|function)'": "A function needs ( ) after its name, to call it",
        "positional argument": "The call and the def need the same number of things in brackets",
        "'int' object is not iterable|type 'int' is not": (
            "That is one number, and a list is needed. To count up to it, use range( )"
        ),
        "indices must be integers|'float' object cannot": "Divide with //, for a whole number",
    },
    ValueError: {r"literal for int\(": "int can only turn digits into a number"},
    IndexError: {
        "empty sequence": "That list is empty. Is your test for what goes in it right? "
        "If it may run out, look at its len first",
        "out of range": "There is nothing at that place. They count from 0, so the last is len - 1",
    },
}


def advice_for(error: BaseException) -> str:
    """Say how to mend a slip, or give ""."""
    words = f"{error.msg}\n{error.text}" if isinstance(error, SyntaxError) else str(error)
    if type(error) is NameError and error.name:
        return _for_a_name(error.name, error)
    if isinstance(error, AttributeError) and error.name and error.obj is not None:
        return _guess(error.name, dir(error.obj))
    if isinstance(error, ImportError) and error.name == "battleship.handheld":
        return f"You can import Handheld, {', '.join(COLOURS)}. Mix other colours, like (20, 0, 20)"
    patterns = _BY_PYTHONS_WORDS.get(type(error), {})
    return next((advice for pattern, advice in patterns.items() if re.search(pattern, words)), "")


def _for_a_name(name: str, error: BaseException) -> str:
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)][-1:]
    known = [each for frame in frames for each in (*frame.f_locals, *frame.f_globals)]
    if name in COLOURS:
        return f"Add {name} to the line at the top that starts: from battleship.handheld import"
    if name in MODULES:
        return f"Put this line at the top: import {name}"
    if re.fullmatch(r"[A-J]\d+", name):
        return "A program uses a square's numbers, and not its name"
    if name in QUOTED:
        return f'If you mean the word, it needs quotes: "{name}"'
    return (
        _SET_UP.get(name)
        or _guess(name, [*known, *COLOURS, *_EVERYDAY])
        or f"Nothing is called {name} yet. Set it on an earlier line, or put quotes round a word"
    )


def _guess(name: str, known: Iterable[str]) -> str:
    import difflib  # the page opens sooner without

    alike = (each for each in sorted(known) if each[0].lower() == name[0].lower() and each != name)
    names = {each.lower(): each for each in alike}
    near = difflib.get_close_matches(name.lower(), names, 1)
    return f"Did you mean {names[near[0]]}?" if near else ""
