"""Starts the simulator for a pupil's file that was run as plain Python, as by an editor's Run."""

import sys
import traceback
from pathlib import Path
from typing import NoReturn


def hand_over() -> NoReturn:
    """Run the program that is importing `battleship.handheld` on a simulated unit, and exit."""
    importer = next(
        frame
        for frame, _line in traceback.walk_stack(sys._getframe(2))
        if "importlib" not in frame.f_code.co_filename
    )
    program = Path(importer.f_code.co_filename).absolute()
    if importer.f_globals.get("__name__") != "__main__" or not program.is_file():
        raise ImportError("Handheld needs a unit. Run your file with: battleship --code FILE")
    # So that a file beside it called random.py or code.py hides nothing from the simulator.
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != program.parent.resolve()]
    from battleship_sim.cli import main

    units = ["--units", "2"] if b".receive(" in program.read_bytes() else []
    print("Starting the simulator: battleship", *units, "--code", program.name, flush=True)
    sys.exit(main([*units, "--code", str(program)]))
