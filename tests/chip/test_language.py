"""What a board refuses and a desktop would not notice."""

import ast
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from battleship_sim.deploy.bundle import drive_files
from battleship_sim.programs.portability import board_lacks, nodes_that_run

ROOT = Path(__file__).parents[2]
FIRMWARE = [ROOT / "code.py", ROOT / "boot.py", *sorted((ROOT / "lib").rglob("*.py"))]
LESSONS = sorted(ROOT.glob("docs/lessons/*/s*.py"))
MICROPYTHON = os.environ.get("MICROPYTHON") or shutil.which("micropython")

PLAIN = {"__future__", "battleship", "binascii", "collections", "gc", "hashlib", "os", "random"}
PLAIN |= {"struct", "sys", "traceback"}
HARDWARE = {"board", "busdisplay", "busio", "displayio", "i2cdisplaybus", "keypad", "pwmio"}
HARDWARE |= {
    "digitalio",
    "microcontroller",
    "neopixel",
    "supervisor",
    "terminalio",
    "time",
    "usb_cdc",
    "usb_hid",
    "usb_midi",
}


def refusals(source, allowed=PLAIN):
    """List what CircuitPython 9.2 would refuse in some source, and imports that are not allowed."""
    modules = set()
    for node in nodes_that_run(ast.parse(source), guarded=True):
        if isinstance(node, ast.Import):
            modules |= {alias.name.split(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            modules.add(node.module.split(".")[0])
    found = [m for m in modules - allowed if not (m[:9] == "adafruit_" and "board" in allowed)]
    return found + board_lacks(source)


@pytest.mark.parametrize("source", ["next(it, None)", "time.ticks_ms()", "import board"])
def test_the_check_rejects_what_a_board_would(source):
    assert refusals("import time\n" + source, PLAIN | {"time"})


@pytest.mark.parametrize("path", FIRMWARE + LESSONS, ids=lambda path: str(path.relative_to(ROOT)))
def test_a_file_uses_only_what_a_board_has_and_is_small_enough_to_compile(path):
    source = path.read_text(encoding="ascii")
    near_the_chip = path.name in ("chip.py", "hardware.py", "boot.py") or path in LESSONS
    allowed = PLAIN | HARDWARE if near_the_chip else PLAIN
    assert refusals(source, allowed) == []
    assert sum(1 for line in source.splitlines() if line.strip()[:1] not in ("", "#")) < 300


def test_the_rules_import_nothing_else_of_ours():
    for path in (ROOT / "lib/battleship/rules").glob("*.py"):
        imports = [
            n.module for n in ast.walk(ast.parse(path.read_text())) if isinstance(n, ast.ImportFrom)
        ]
        assert all(name.startswith("battleship.rules") for name in imports if "battleship" in name)


@pytest.fixture
def compiled(tmp_path):
    """Give lib/ as deploy installs it, but marked as MicroPython's own, in the current folder."""
    for name, data in drive_files().items():
        if name.startswith("lib/battleship") and name.endswith(".mpy"):
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(b"M" + data[1:])
    if not (tmp_path / "lib").exists():
        pytest.skip("this computer has no mpy-cross")


def micropython(program, heap):
    """Run with paths as short as a board's, since the path of every file loaded is kept."""
    shutil.copytree(ROOT / "tests/chip/shims", "tests")
    for name in ("support/autoplay", "support/fakes", "chip/micropython_solo"):
        shutil.copy(ROOT / f"tests/{name}.py", "tests")
    shutil.copy(ROOT / "tests/chip/micropython_linked.py", "tests")
    environment = {**os.environ, "MICROPYPATH": os.pathsep.join(["tests", "lib"])}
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

    @pytest.mark.exhaustive
    def test_a_salvo_match_with_hints_and_review_runs_in_a_capped_heap(self, compiled):
        output = micropython("import micropython_solo", "200K")
        assert output.count("winner: ") == 3, output[-1000:]
        assert output.endswith("# finished\n")

    @pytest.mark.exhaustive
    def test_two_units_finish_a_linked_game(self):
        shutil.copytree(ROOT / "lib", "lib")
        output = micropython("import micropython_linked", "260K")
        assert output.endswith("# linked True\n"), output[-1000:]
