"""`battleship referee`: its flags."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

PURPOSE = "check a game record"


def add_flags(parser: ArgumentParser) -> None:
    """Describe the command's flags."""
    parser.add_argument("file", help="- for standard input")


def run(flags: Namespace) -> int:
    """Do the command."""
    from battleship_sim.referee.judging import referee

    referee(flags.file)
    return 0
