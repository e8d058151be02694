"""Check a game record."""

from argparse import ArgumentParser, Namespace


def add_flags(parser: ArgumentParser) -> None:
    """Describe the command's flags."""
    parser.add_argument("file", help="- for standard input")


def run(flags: Namespace) -> None:
    """Do the command."""
    from battleship_sim.referee.judging import referee

    referee(flags.file)
