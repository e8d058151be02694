"""What a board refuses and a desktop would not notice."""

import ast
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FIRMWARE = [ROOT / "code.py", ROOT / "boot.py", *sorted((ROOT / "lib").rglob("*.py"))]
LESSONS = sorted(ROOT.glob("docs/lessons/*/s*.py"))
MICROPYTHON = os.environ.get("MICROPYTHON") or shutil.which("micropython")

PLAIN = {"__future__", "battleship", "binascii", "collections", "gc", "hashlib", "os", "random"}
PLAIN |= {"struct", "sys", "traceback"}
HARDWARE = {"board", "busdisplay", "busio", "displayio", "i2cdisplaybus", "keypad", "pwmio"}
HARDWARE |= {
    "microcontroller",
    "neopixel",
    "supervisor",
    "terminalio",
    "time",
    "usb_hid",
    "usb_midi",
}
MISSING_NAMES = {"format", "vars", "FileNotFoundError", "ModuleNotFoundError", "RecursionError"}
MISSING_NAMES |= {"UnicodeDecodeError"}
MISSING_ATTRIBUTES = {
    *("ticks_us", "ticks_diff", "sleep_ms", "perf_counter", "sha256", "sha1", "hexdigest"),
    *("crc_hqx", "shuffle", "sample", "Random", "bit_count", "tobytes", "Struct", "defaultdict"),
    *("ljust", "rjust", "zfill", "title", "capitalize", "casefold", "isalnum", "translate"),
    *("removeprefix", "removesuffix", "_replace", "_asdict", "_fields"),
}


def refusals(source, allowed=PLAIN):
    """List what CircuitPython 9.2 would refuse in some source."""
    tree = ast.parse(source)
    tree.body = [n for n in tree.body if "TYPE_CHECKING" not in ast.unparse(getattr(n, "test", n))]
    found = []
    for node in ast.walk(tree):
        text = ast.unparse(node) if isinstance(node, ast.expr) else ""
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = (
                [node.module] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
            )
            modules = {name.split(".")[0] for name in names}
            found += [
                m for m in modules - allowed if not (m[:9] == "adafruit_" and "board" in allowed)
            ]
        elif isinstance(node, ast.Name) and node.id in MISSING_NAMES:
            found.append(text)
        elif isinstance(node, ast.Attribute):
            found += [text] * (node.attr in MISSING_ATTRIBUTES or text == "time.ticks_ms")
        elif isinstance(node, ast.Call):
            name = ast.unparse(node.func).split(".")[-1]
            found += [text] * (
                (name == "next" and len(node.args) > 1)
                or (name in ("zip", "split", "to_bytes", "from_bytes") and bool(node.keywords))
                or (name == "startswith" and isinstance(node.args[0], ast.Tuple))
                or (name == "decode" and len(node.args) > 1)
                or (name == "new" and ast.unparse(node.args[0]) != "'sha1'")
            )
        elif isinstance(node, ast.List | ast.Tuple) and isinstance(node.ctx, ast.Load):
            found += [text] * any(isinstance(item, ast.Starred) for item in node.elts)
        elif isinstance(node, ast.Dict) and None in node.keys or isinstance(node, ast.Match):
            found.append(text or "match")
        elif isinstance(node, ast.JoinedStr):
            written = ast.get_source_segment(source, node) or ""
            found += [written] * (written.count('f"') > 1 or written.startswith("rf"))
    return found


@pytest.mark.parametrize(
    "source",
    [
        "next(it, None)",
        "time.ticks_ms()",
        "hashlib.sha256()",
        "hashlib.new('sha256')",
        "import typing",
        "import board",
        "a = [*b, c]",
        "a = {**b}",
        "a.ljust(3)",
        "a.startswith(('b', 'c'))",
        'a = (f"{b}" f"{c}")',
    ],
)
def test_the_check_rejects_what_a_board_would(source):
    assert refusals(source)


@pytest.mark.parametrize("path", FIRMWARE + LESSONS, ids=lambda path: str(path.relative_to(ROOT)))
def test_a_file_uses_only_what_a_board_has_and_is_small_enough_to_compile(path):
    source = path.read_text(encoding="ascii")
    allowed = PLAIN | HARDWARE if path.name in ("hardware.py", "boot.py") else PLAIN
    assert refusals(source, allowed) == []
    assert sum(1 for line in source.splitlines() if line.strip()[:1] not in ("", "#")) < 300


def test_the_rules_import_nothing_else_of_ours():
    for path in (ROOT / "lib/battleship/rules").glob("*.py"):
        imports = [
            n.module for n in ast.walk(ast.parse(path.read_text())) if isinstance(n, ast.ImportFrom)
        ]
        assert all(name.startswith("battleship.rules") for name in imports if "battleship" in name)


def micropython(program, heap):
    folders = [
        ROOT / "tests/board/shims",
        ROOT / "lib",
        ROOT / "tests/support",
        ROOT / "tests/board",
    ]
    environment = {**os.environ, "MICROPYPATH": os.pathsep.join(map(str, folders))}
    command = [MICROPYTHON, "-X", f"heapsize={heap}", "-c", program]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    return result.stdout + result.stderr


@pytest.mark.skipif(not MICROPYTHON, reason="install micropython, or set MICROPYTHON")
class TestUnderMicroPython:
    """A 64-bit build needs nearly twice a Pico's memory, so the caps are well above its heap."""

    def test_every_file_compiles(self):
        names = [str(path) for path in FIRMWARE + LESSONS]
        program = f"for name in {names}: compile(open(name).read(), name, 'exec')"
        assert micropython(program, "200K") == ""

    def test_a_salvo_match_with_hints_and_review_runs_in_a_capped_heap(self):
        output = micropython("import micropython_game as game; game.solo()", "200K")
        assert output.count("winner: ") == 3, output[-1000:]
        assert output.endswith("# finished\n")

    def test_two_units_finish_a_linked_game(self):
        output = micropython("import micropython_game as game; game.linked()", "260K")
        assert output.endswith("# linked True\n"), output[-1000:]
