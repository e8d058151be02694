"""Count the shots that levels and bots need."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from battleship_sim.commands.flags import between


def add_flags(parser: ArgumentParser) -> None:
    """Describe the command's flags."""
    parser.add_argument("bots", nargs="+", metavar="LEVEL|FILE|FOLDER|ZIP")
    parser.add_argument("--games", type=between(int, 1, 1_000_000), metavar="N", help="200")
    parser.add_argument("--seed", type=int, default=1, metavar="S")
    parser.add_argument("--rules", nargs="+", default=[], metavar="WORDS", help="like no-touch")
    parser.add_argument("--fleets", metavar="FILE", help="play these fleets, one a line")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="save the table")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw it: .png, .svg or .pdf")


def run(flags: Namespace) -> None:
    """Do the command."""
    from battleship_sim.classroom.arena.contest import arena

    arena(flags)
