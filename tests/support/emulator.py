"""Runs a deployed drive on the rig: real CircuitPython on emulated Picos."""

import contextlib
import json
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from battleship_sim.deploy.bundle import drive_files
from battleship_sim.deploy.compiler import compile_library
from support.driver import Driver

RIG = Path(__file__).parents[1] / "rig" / "rig"


class RigError(Exception):
    """The rig has stopped."""


def why_unavailable():
    """Say what the rig lacks, or nothing if it can run."""
    if not os.path.isfile(os.environ.get("CIRCUITPYTHON_UF2", "")):
        return "set CIRCUITPYTHON_UF2 to a Pico .uf2 from circuitpython.org"
    tools = ["bash", "node", "mkfs.vfat", "mcopy"]
    if not os.environ.get("PICO_RIG_PLAIN"):
        tools.append("cc")
    missing = [name for name in tools if not shutil.which(name)]
    return "the rig needs " + ", ".join(missing) if missing else ""


def _contents(changes, hold_kb, source):
    contents = {**drive_files(source=True), **changes}
    contents = {name: data for name, data in contents.items() if data is not None}
    if not source:
        contents = compile_library(contents)
    if hold_kb:
        contents["code.py"] = b"HELD = bytearray(%d)\n" % (hold_kb * 1024) + contents["code.py"]
    return contents


def _fill(drive, contents):
    for name, data in contents.items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(data)


@contextlib.contextmanager
def rig(units=1, hold_kb=0, files=None, seed=1, flags=(), source=False, keep=None, drive=None):
    """Switch on some emulated units. `files` changes the drive, and None removes a file.

    A list gives each unit its own changes. lib/ is compiled, as deploy does it, unless `source`
    is set. Name its files as .py either way. `keep` names a new folder, which is left with the
    drives and a script that repeats the run. `drive` gives every file, to be used as it is.
    """
    with tempfile.TemporaryDirectory() as scratch:
        folder = keep or scratch
        drives = [Path(folder, str(unit)) for unit in range(units)]
        for place, changes in zip(drives, files if isinstance(files, list) else [files] * units):
            _fill(place, drive or _contents(changes or {}, hold_kb, source))
        command = ["bash", RIG, "--seed", str(seed), *flags, *drives]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with (
            subprocess.Popen(command, **pipes) as process,
            Path(folder, "script").open("w", encoding="utf-8") as script,
        ):
            print("#", shlex.join(map(str, command)), "<", script.name, file=script)

            def ask(line):
                print(line, file=script)
                print(line, file=process.stdin, flush=True)
                reply = process.stdout.readline()
                if not reply:
                    raise RigError(f"the rig stopped at {line!r}, and has said why above")
                return json.loads(reply)

            try:
                yield Driver(ask, units)
            finally:
                process.kill()
