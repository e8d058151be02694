"""Where the firmware's files are, in a checkout or an installed package."""

from pathlib import Path

import battleship

_PACKAGED = Path(__file__).parent / "drive"

ROOT = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[2]  # holds code.py
LIBRARY = Path(battleship.__file__).parent
