"""Play a knockout of bots and levels, to one champion."""

from argparse import ArgumentParser, Namespace
from pathlib import Path


def add_flags(parser: ArgumentParser) -> None:
    """Describe the command's flags."""
    parser.add_argument("bots", nargs="+", metavar="LEVEL|FILE|FOLDER|ZIP")
    parser.add_argument("--seed", type=int, metavar="S", help="repeat a tournament")
    parser.add_argument("--rules", nargs="+", default=[], metavar="WORDS", help="like no-touch")
    parser.add_argument("--initials", action="store_true", help="in place of pupils' names")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="save the results")


def run(flags: Namespace) -> None:
    """Do the command."""
    from battleship_sim.classroom.tournament.event import tournament

    tournament(flags)
