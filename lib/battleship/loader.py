"""Imports a module for only as long as it is in use.

A Pico has no room for the whole game at once. Python never unloads a module that is listed
in `sys.modules`, so what is seldom needed is loaded through here, and not left on that list.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(name: str) -> Any:
    """Import a module like "screens.review". Its memory is freed when nothing refers to it."""
    full_name = "battleship." + name
    kept = full_name in sys.modules
    if sys.implementation.name != "cpython":
        gc.collect()  # compiling needs a lot of room for a moment
    __import__(full_name)
    if kept:
        return sys.modules[full_name]
    package, _, module = full_name.rpartition(".")
    delattr(sys.modules[package], module)
    return sys.modules.pop(full_name)
