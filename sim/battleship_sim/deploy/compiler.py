"""Compiles a drive's lib/ to .mpy files, which a board loads in half the time.

The compiler is MicroPython's, since CircuitPython's own cannot be had through pip. For the
version that pyproject.toml pins, the two give the same bytes but for the first, and but for
`async` and `await`. A file that uses those is left as text.
"""

import ast
import functools
import subprocess
import tempfile
from importlib import import_module
from pathlib import Path

from battleship_sim.errors import UserError

MAJOR_VERSIONS = (9, 10)  # of CircuitPython, known to load these files
_MICROPYTHON, _CIRCUITPYTHON = b"M\x06", b"C\x06"  # a file starts with its maker and its format
_ASYNC = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)


def available() -> bool:
    """Tell whether this computer has a compiler that runs, and makes the right format."""
    try:
        return _compile("probe.py", b"").startswith(_CIRCUITPYTHON)
    except (ImportError, SystemExit, OSError, UserError):  # it exits if its program is missing
        return False


def uses_async(source: bytes) -> bool:
    """Tell whether some source has what the two compilers treat differently."""
    if b"async" not in source and b"await" not in source:
        return False
    return any(isinstance(node, _ASYNC) for node in ast.walk(ast.parse(source)))


def compile_library(files: dict[str, bytes]) -> dict[str, bytes]:
    """Give a drive's files in the same order, with each lib/NAME.py as lib/NAME.mpy."""
    compiled = {}
    for name, data in files.items():
        if name.startswith("lib/") and name.endswith(".py") and not uses_async(data):
            compiled[name[:-2] + "mpy"] = _compile(name.removeprefix("lib/"), data)
        else:
            compiled[name] = data
    return compiled


@functools.cache
def _compile(name: str, source: bytes) -> bytes:
    """Compile one file. Its name and line numbers go in, for a crash to show.

    Its folders do not, because a board would keep every file's whole path in memory.
    """
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(source)
        with import_module("mpy_cross").run(
            "-s", Path(name).name, "-o", "out.mpy", "in.py", cwd=folder, stderr=subprocess.PIPE
        ) as compiler:
            complaint = compiler.communicate()[1].decode(errors="replace")
        if compiler.returncode:
            cause = " ".join(complaint.replace("in.py", name).split("\n", 1)[-1].split())
            raise UserError(f"a board cannot run lib/{name}: {cause}")
        data = Path(folder, "out.mpy").read_bytes()
    return _CIRCUITPYTHON + data[2:] if data.startswith(_MICROPYTHON) else data
