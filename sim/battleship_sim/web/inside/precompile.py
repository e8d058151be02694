"""Runs under Pyodide when the page is built: writes a .pyc beside each module that it needs."""

import py_compile
import sys
from importlib import import_module
from pathlib import Path

from battleship_sim.web.inside.serve import JOBS, prepare

FOLDER = Path("/python")
IMPORTED_LATER = (
    "battleship/**/*.py",
    "battleship_sim/classroom/lessons/**/*.py",
    "adafruit_*.py",
    "neo*.py",
)
WITH_DOCSTRINGS = ("battleship", "_pyodide", "pyodide")  # Pyodide reads its own
WITHOUT = 2  # Python's level of optimisation that leaves them out


def main() -> None:
    """Import what a worker would, and compile all of that."""
    prepare()
    sys.dont_write_bytecode = True
    import_module("adafruit_display_text.label")
    import_module("difflib")
    for module in JOBS.values():
        import_module(f"{__package__}.{module}")
    files = {Path(getattr(each, "__file__", None) or "") for each in list(sys.modules.values())}
    files.update(path for pattern in IMPORTED_LATER for path in FOLDER.glob(pattern))
    for path in files:
        if FOLDER in path.parents and path.suffix == ".py":
            py_compile.compile(
                str(path),
                f"{path}c",
                doraise=True,
                optimize=0 if path.parts[2].startswith(WITH_DOCSTRINGS) else WITHOUT,
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
