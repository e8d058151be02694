"""Makes the most of a small heap.

A restart gives back all of it (see stages.py). But a Pico has no room even for a whole game at
once. So what a game needs only for a while is imported inside the function that uses it, and
let go with `release`.
"""

from __future__ import annotations

import gc
import sys

# All that is ever let go. A folder stands for everything in it. Nothing that stays may import
# from these at the top of its file, or it would keep a second copy alive.
SETTINGS = "settings.edits settings.file settings.pins"
HEAP = "heap"
LABEL = "adafruit_display_text"
CHIP = "device.chip device.layout"
CHOICES = "screens.drawing.palette settings.choices settings.chosen"
ERRANDS = (  # each does one job, and leaves nothing behind
    "computer.admiral computer.habits computer.roster play.missions play.tally rules.audit"
    " screens.after.verdict screens.after.victory storage.log_book storage.restore"
)
LEVELS = (
    "computer.bot computer.clues computer.cover computer.hard computer.own_game computer.simple"
    " computer.tactics computer.view"
)
RECORD_END = "play.record_end"
LINK = "link play.linked"
MENU = "screens.menu screens.score"  # the screens before and after the battle use these too
SIDE_MENUS = (  # those that open from the main menu, or over a game
    "rules.presets screens.menus.help screens.menus.lobby screens.menus.log_book"
    " screens.menus.missions screens.menus.notices screens.menus.pause screens.menus.preferences"
    " screens.menus.rules screens.menus.set_up screens.menus.trouble"
)
HOME = "screens.menus"
PLACING_SCREENS = "screens.placing"
BATTLE_SCREENS = "screens.battle"
AFTER_SCREENS = "screens.after"
WIZARD_SCREENS = "screens.wizard"
ONE_STAGE: tuple[str, ...] = (CHOICES, ERRANDS, LEVELS, LINK, MENU, SIDE_MENUS, HOME)
ONE_STAGE += (PLACING_SCREENS, BATTLE_SCREENS, AFTER_SCREENS, WIZARD_SCREENS)

claims: list[list[int]] = []  # see heap.py


def release(*groups: str) -> None:
    """Forget the modules of some groups. Each leaves memory once nothing uses it."""
    for group in groups:
        for name in group.split():
            _forget(name if group == LABEL else "battleship." + name)


def sweep() -> None:
    """Collect garbage early, so that what lasts is packed together at the start of the heap.

    A board never moves an object. Left to itself it scatters them, until no gap is wide enough
    for the compiler. A desktop Python has no such trouble.
    """
    if sys.implementation.name != "cpython":
        gc.collect()


def _forget(name: str) -> None:
    module = sys.modules.pop(name, None)
    if not module:
        return
    package, _, last = name.rpartition(".")
    if hasattr(sys.modules.get(package), last):
        delattr(sys.modules[package], last)
    if hasattr(module, "__path__"):
        for inside in [each for each in sys.modules if each.startswith(name + ".")]:
            del sys.modules[inside]
