"""Finds the Python in a source file that runs on a desktop, and that a board lacks.

It reads the source and runs nothing, so it misses what shows only in the values, such as
`word[::-1]` on a function's argument. The standard is CircuitPython 9.2, the oldest in use.
"""

import ast
import builtins
import io
import re
import sys
import tokenize
from collections.abc import Collection, Iterator
from importlib.machinery import PathFinder

from battleship_sim.programs.fault import Fault
from battleship_sim.programs.inventory import (
    DROPPED_IN_10,
    INSTALLED,
    MODULES,
    NAMES,
    RELEASE_FIRST,
)
from battleship_sim.programs.syntax import UNREADABLE, parse

_MICROPYTHON = {
    *("machine", "rp2", "pyb", "esp", "esp32", "microbit", "picozero", "network", "framebuf"),
    *("ssd1306", "utime", "uos", "ujson", "urandom", "ustruct", "ubinascii", "uasyncio", "ure"),
    *("time.sleep_ms", "time.sleep_us", "time.ticks_ms", "time.ticks_us", "time.ticks_diff"),
}
_DESKTOP_NAMES = {name for name in dir(builtins) if name[0] != "_"} | {"exit", "quit"}
_METHODS = {
    *("ljust", "rjust", "zfill", "title", "capitalize", "casefold", "swapcase", "expandtabs"),
    *("isalnum", "isnumeric", "isdecimal", "isascii", "isidentifier", "isprintable", "istitle"),
    *("removeprefix", "removesuffix", "translate", "maketrans", "format_map", "tobytes"),
    *("bit_count", "is_integer", "as_integer_ratio", "hexdigest", "_replace", "_asdict"),
}
_NO_KEYWORDS = {"int", "round", "sum", "zip", "pow", "collections.deque"}
_NO_KEYWORD_METHODS = {"split", "rsplit", "from_bytes"}
_CATCH_A_LACK = {"ImportError", "AttributeError", "NameError"}
_SEQUENCES = ("str", "bytes", "bytearray", "tuple")
_CURES = {
    "random.shuffle": "swap items with random.randrange",
    "random.sample": "use random.choice in a loop",
    "time.perf_counter": "use time.monotonic",
    "exit": "use sys.exit",
    "quit": "use sys.exit",
    "format": "use an f-string",
    "FileNotFoundError": "use OSError",
    "ModuleNotFoundError": "use ImportError",
    "asyncio": "put Adafruit's asyncio library in lib/",
    **dict.fromkeys(
        _MICROPYTHON,
        "this is MicroPython code, so look for the CircuitPython version of the guide or program",
    ),
    **{old: f"CircuitPython 10 dropped it, so use {new}" for old, new in DROPPED_IN_10.items()},
}


def board_lacks(
    source: str, beside: Collection[str] = (), file: str = "", whole: str = ""
) -> list[Fault]:
    """List what a board lacks in a file, by line.

    `beside` names the modules that go on the drive too, and `whole` is the text of them all.
    Source that no Python can read gives nothing: running it will say why.
    """
    releases = re.search(r"(?m)^[^#\n]*release_displays", whole or source)
    try:
        found = [*_Reader(parse(source), beside, bool(releases)).lacks(), *_in_spelling(source)]
    except (*UNREADABLE, tokenize.TokenError):
        return []
    return sorted({Fault(file, line, "a board " + words) for line, words in found})


def nodes_that_run(node: ast.AST, guarded: bool = False) -> Iterator[ast.AST]:
    """Walk a tree, but for annotations and what is meant only for a desktop.

    What a `try` guards against being absent is left out too, with what it falls back on, unless
    `guarded` is set.
    """
    yield node
    skipped = {"annotation", "returns"}
    if isinstance(node, ast.If):
        test = ast.unparse(node.test)
        if test.endswith(("TYPE_CHECKING", "== 'cpython'")):
            skipped.add("body")
        elif test == "__name__ == '__main__'" or test.endswith("!= 'cpython'"):
            skipped.add("orelse")
    elif isinstance(node, ast.Try) and not guarded:
        caught = " ".join(ast.unparse(handler.type) for handler in node.handlers if handler.type)
        if _CATCH_A_LACK.intersection(re.findall(r"\w+", caught)):
            skipped |= {"body", "handlers"}
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if field not in skipped and isinstance(child, ast.AST):
                yield from nodes_that_run(child, guarded)


def cure_for(module: str) -> str:
    """Say what to do about a module that a board lacks, if there is anything to say."""
    top = module.partition(".")[0]
    if top in _CURES or top in sys.stdlib_module_names:
        return _CURES.get(top, "")
    if top in INSTALLED:
        return "check its spelling"
    if top.startswith("adafruit_"):
        return "copy it into lib/ from Adafruit's CircuitPython library bundle"
    if PathFinder.find_spec(top):
        return "that library is only for computers, so do without it"
    return "check its spelling, or put it beside the program or in lib/"


def _has_no(name: str, cure: str | None = None) -> str:
    cure = _CURES.get(name) if cure is None else cure
    return f"has no {name}" + (f": {cure}" if cure else "")


def _is_missing(module: str, name: str) -> bool:
    unknown = module in NAMES and name not in NAMES[module] and name[0] not in "_*"
    return unknown or f"{module}.{name}" in DROPPED_IN_10


class _Reader:
    """Knows what one file's names stand for, as far as that shows in its text."""

    def __init__(self, tree: ast.Module, beside: Collection[str], releases: bool) -> None:
        self._tree, self._beside, self._releases = tree, beside, releases
        self._imported: dict[str, str] = {}
        self._bound: list[str] = []  # each name, as often as the file gives it a meaning
        self._attributes: set[str] = set()
        self._values: dict[str, ast.expr] = {}
        for node in ast.walk(tree):
            self._learn(node)

    def _learn(self, node: ast.AST) -> None:
        match node:
            case ast.Import(names=aliases):
                self._imported |= {alias.asname or alias.name: alias.name for alias in aliases}
            case ast.ImportFrom(module=module, names=aliases):
                self._imported |= {a.asname or a.name: f"{module}.{a.name}" for a in aliases}
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                self._bound.append(name)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                self._bound.append(node.name)
            case ast.Attribute(attr=name, ctx=ast.Store()):
                self._attributes.add(name)
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                self._values[name] = value

    def lacks(self) -> Iterator[tuple[int, str]]:
        """Give each lack's line, and the words for it."""
        for node in nodes_that_run(self._tree):
            for words in self._in_names(node):
                yield getattr(node, "lineno", 1), words
        for node in ast.walk(self._tree):  # a board compiles even what it will not run
            if words := _in_syntax(node):
                yield getattr(node, "lineno", 1), words

    def _in_names(self, node: ast.AST) -> Iterator[str]:
        match node:
            case ast.Import(names=aliases):
                for alias in aliases:
                    yield from self._in_import(alias.name, [])
            case ast.ImportFrom(module=str(module), names=aliases, level=0):
                yield from self._in_import(module, [alias.name for alias in aliases])
            case ast.Name(id=name) if name in _DESKTOP_NAMES and name not in NAMES["builtins"]:
                if self._meaning(node) == name:
                    yield _has_no(name)
            case ast.Attribute(value=ast.Name(id=name), ctx=ast.Load()) if name in self._imported:
                module = self._meaning(node.value)
                if _is_missing(module, node.attr):
                    yield _has_no(f"{module}.{node.attr}")
            case ast.Attribute(value=ast.Name(id="Exception"), attr="__init__"):
                yield "has no Exception.__init__: use super().__init__"
            case ast.Call():
                yield from self._in_call(node)
            case ast.Subscript():
                yield from self._in_subscript(node)

    def _in_import(self, module: str, names: list[str]) -> Iterator[str]:
        top = module.partition(".")[0]
        built_in = (module if top in NAMES else top) in MODULES and top not in DROPPED_IN_10
        if built_in or top in INSTALLED or top in self._beside:
            yield from (_has_no(f"{module}.{name}") for name in names if _is_missing(module, name))
        else:
            yield _has_no(f"module {module}", cure_for(module))

    def _in_call(self, call: ast.Call) -> Iterator[str]:
        name = self._meaning(call.func)
        method = call.func.attr if isinstance(call.func, ast.Attribute) else ""
        if method in self._bound or method in self._attributes:
            method = ""
        first, second, *_ = [*call.args, None, None]
        value = first.value if isinstance(first, ast.Constant) else None
        keywords = [keyword.arg for keyword in call.keywords]
        if method in _METHODS:
            yield f"has no .{method}()"
        elif keywords and (name in _NO_KEYWORDS or method in _NO_KEYWORD_METHODS):
            yield f"takes no {keywords[0]}= in {method or name}()"
        elif name in ("json.dumps", "json.dump") and {"indent", "sort_keys"} & set(keywords):
            yield f"takes no indent= or sort_keys= in {name}()"
        elif name == "collections.deque" and not second:
            yield "needs a deque's items and its length, like deque((), 100)"
        elif name == "next" and second:
            yield "takes no default in next(): catch StopIteration"
        elif name == "isinstance" and isinstance(second, ast.BinOp):
            yield "cannot join types with |: use a tuple"
        elif name == "random.seed" and (not first or self._kind(first) or type(value) is float):
            yield "needs a whole number in random.seed()"
        elif name == "random.getrandbits" and isinstance(value, int) and value > 32:
            yield "gives at most 32 random bits at once"
        elif name == "hashlib.new" and value not in (None, "sha1"):
            yield 'has only "sha1" in hashlib.new()'
        elif method in ("startswith", "endswith") and first and self._kind(first) == "tuple":
            yield f"takes no tuple in .{method}()"
        elif method == "decode" and (second or "errors" in keywords):
            yield "cannot skip or replace bad bytes in .decode(): catch UnicodeError"
        elif name == "input":
            yield "stops at input(), as a unit has no keyboard: use unit.wait_for_button()"
        elif name.endswith((".I2CDisplayBus", ".FourWire")) and not self._releases:
            yield "keeps a display's pins when it restarts: " + RELEASE_FIRST
        elif name == "open" and second and re.fullmatch(r"'\w*[wax+]\w*'", ast.unparse(second)):
            yield "cannot write to its own files: save in microcontroller.nvm"

    def _in_subscript(self, node: ast.Subscript) -> Iterator[str]:
        kind = self._kind(node.value)
        if self._meaning(node.value) in ("list", "dict", "set", "tuple", "type"):
            yield f"has {ast.unparse(node.value)}[...] only in annotations"
        elif isinstance(node.slice, ast.Slice):
            stepped = node.slice.step and ast.unparse(node.slice.step) != "1"
            if stepped and kind in _SEQUENCES:
                yield f"cannot slice {kind} with a step: make a list of it first"
            elif stepped and kind == "list" and not isinstance(node.ctx, ast.Load):
                yield "cannot change a list through a slice with a step"
            elif kind == "bytearray" and isinstance(node.ctx, ast.Del):
                yield 'has no del for a bytearray: assign b"" to the slice'

    def _meaning(self, node: ast.expr) -> str:
        """Give the dotted name of something built in or imported, or else nothing."""
        if isinstance(node, ast.Attribute) and (owner := self._meaning(node.value)):
            return f"{owner}.{node.attr}"
        if isinstance(node, ast.Name) and node.id not in self._bound:
            return self._imported.get(node.id, node.id)
        return ""

    def _kind(self, node: ast.expr) -> str:
        """Name the kind of sequence that an expression must be, or else nothing."""
        if isinstance(node, ast.Name) and self._bound.count(node.id) == 1:
            node = self._values.get(node.id, node)
        match node:
            case ast.Constant(value=str() | bytes() as value):
                return type(value).__name__
            case ast.JoinedStr():
                return "str"
            case ast.Tuple():
                return "tuple"
            case ast.List() | ast.ListComp():
                return "list"
            case ast.Call(func=ast.Name(id=name)) if name in (*_SEQUENCES, "list"):
                return name
        return ""


def _in_syntax(node: ast.AST) -> str:
    match node:
        case ast.List(ctx=ast.Load()) | ast.Tuple(ctx=ast.Load()) | ast.Set():
            if any(isinstance(item, ast.Starred) for item in node.elts):
                return "cannot unpack with * inside brackets: join lists with +"
        case ast.Dict() if None in node.keys:
            return "cannot unpack with ** inside braces: use update()"
        case ast.Match():
            return "has no match statement: use if and elif"
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda() if node.args.posonlyargs:
            return "has no / among a function's arguments"
        case ast.FormattedValue() if any(
            isinstance(n, ast.JoinedStr) for n in ast.walk(node.value)
        ):
            return "cannot read an f-string inside an f-string"
    return ""


def _in_spelling(source: str) -> Iterator[tuple[int, str]]:
    """Find what the tree does not show: how strings are written, and a `with` in brackets."""
    run: list[str] = []  # the strings that stand side by side here
    depth = f_depth = 0
    with_depth = previous = None
    for token in tokenize.generate_tokens(io.StringIO(source, newline=None).readline):
        kind, text, line = tokenize.tok_name[token.type], token.string, token.start[0]
        if not f_depth and kind in ("STRING", "FSTRING_START"):  # the latter from Python 3.12
            run.append(text)
            if re.match("rf|fr", text, re.IGNORECASE):
                yield line, "has no raw f-strings"
            f_strings = [string for string in run if string[0] in "fF"]
            if len(f_strings) > 1 or (f_strings and any("{" in s for s in {*run} - {*f_strings})):
                yield line, "cannot read these strings side by side: join them with +"
        elif not f_depth and kind not in ("NL", "COMMENT"):
            run = []
        f_depth += (kind == "FSTRING_START") - (kind == "FSTRING_END")
        if kind == "OP":
            depth += (text == "(") - (text == ")")
        if previous == "with":
            with_depth = depth if text == "(" else None
        elif text == "as" and depth == with_depth:
            yield line, "cannot read a with statement in brackets"
        previous = text
