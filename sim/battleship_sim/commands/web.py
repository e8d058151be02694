"""Write the simulator and the lessons as one web page."""

from argparse import ArgumentParser, Namespace
from pathlib import Path


def add_flags(parser: ArgumentParser) -> None:
    """Describe the command's flags."""
    parser.add_argument("page", type=Path, metavar="FILE.html")
    parser.add_argument("--teacher", action="store_true", help="add the notes and the solutions")
    parser.add_argument(
        "--runtime", type=Path, metavar="FILE", help="Pyodide's archive, if there is no internet"
    )


def run(flags: Namespace) -> None:
    """Do the command."""
    from battleship_sim.web.build import write_page

    write_page(flags.page, flags.runtime, flags.teacher)
