"""Compiles the page's Python ahead of time, which is most of the work of opening it.

Only Pyodide's own Python can do that, and on a desktop only Node.js can run it. Where there is no
Node.js, the page gets the source.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from battleship_sim.web.runtime import Files

SCRIPT = Path(__file__).with_name("page") / "compile.mjs"
SECONDS = 300
_SLOWER = ", so the page will be slower to open."


def compiled(python: Files, runtime: Files) -> Files:
    """Give the same modules, with those that the page is known to import as .pyc files."""
    node = shutil.which("node")
    if not node:
        print("Note: Node.js is not installed" + _SLOWER, file=sys.stderr)
        return python
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        modules = Path(folder, "python")
        for name, data in (runtime | {f"python/{n}": data for n, data in python.items()}).items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        shutil.copy(SCRIPT, folder)
        try:
            command = [node, SCRIPT.name]
            subprocess.run(command, cwd=folder, capture_output=True, timeout=SECONDS, check=True)
        except (OSError, subprocess.SubprocessError):
            print("Note: this Node.js could not run Pyodide" + _SLOWER, file=sys.stderr)
            return python
        names = [name + "c" if (modules / f"{name}c").exists() else name for name in python]
        return {name: (modules / name).read_bytes() for name in names}
