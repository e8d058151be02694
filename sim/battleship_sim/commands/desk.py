"""`battleship`, `battleship demo` and `battleship script`: the flags that they share."""

import argparse
from pathlib import Path

from battleship_sim.commands.flags import between

DEFAULTS = {
    **dict.fromkeys(("units", "code", "link", "listen", "seed", "desk")),
    **{"terminal": False, "drive": Path(), "wiring": "", "speed": 1.0},
}


def add_flags(parser: argparse.ArgumentParser) -> None:
    """These work before or after a command's name, so their defaults are set just once."""

    def add(flag: str, **details: object) -> None:
        parser.add_argument(flag, default=argparse.SUPPRESS, **details)  # type: ignore[arg-type]

    add("--units", type=int, choices=(1, 2), help="one handheld, or two joined by a cable")
    add("--terminal", action="store_true", help="use the terminal, not a window")
    add("--code", type=Path, metavar="FILE", help="run your own program, not the game")
    add("--drive", type=Path, metavar="FOLDER", help="where settings.toml and bots/ are (here)")
    add("--desk", metavar="NAME", help="keep the game and its settings under this name")
    add("--wiring", metavar="WORDS", help="wire it unlike its settings, like size=16x10,order=rgb")
    add("--link", metavar="PORT", help="plug the cable into usb, a friend's link, or a serial port")
    add("--listen", metavar="[HOST:]PORT", help="wait for another desk's --link socket://...")
    add("--seed", type=int, metavar="S", help="repeat the same random numbers")
    add("--speed", type=between(float, 0.1, 20), metavar="TIMES", help="run faster or slower")


def run(flags: argparse.Namespace) -> None:
    """Run simulated units."""
    from battleship_sim.desk.play import simulate

    simulate(flags)
