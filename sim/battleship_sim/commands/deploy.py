"""Put the game on a board, or into an empty folder."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from battleship_sim.commands.desk import DEFAULTS
from battleship_sim.errors import UserError

_SHARED = {  # with the simulator, so they may come before the command's name
    "code": ("FILE", "your program, as code.py"),
    "drive": ("FOLDER", "send the settings.toml and bots/ in this folder too"),
}


def add_flags(parser: ArgumentParser) -> None:
    """Describe the command's flags."""
    where = parser.add_mutually_exclusive_group()
    where.add_argument("folder", nargs="?", type=Path, help="found by itself, if left out")
    where.add_argument("--all", action="store_true", help="every board that is plugged in")
    where.add_argument(
        "--zip", nargs="?", type=Path, const=Path("battleship.zip"), metavar="FILE", help="a bundle"
    )
    for name, (metavar, purpose) in _SHARED.items():
        parser.add_argument("--" + name, type=Path, default=SUPPRESS, metavar=metavar, help=purpose)
    parser.add_argument("--source", action="store_true", help="readable files, not compiled ones")


def run(flags: Namespace) -> None:
    """Do the command."""
    from battleship_sim.deploy.orders import Order, deploy, write_zip

    given = [name for name, default in DEFAULTS.items() if getattr(flags, name) is not default]
    for name in given:
        if name not in _SHARED:
            raise UserError(f"--{name} is for the simulator, and means nothing to deploy")
    order = Order(flags.code, flags.drive if "drive" in given else None, flags.source)
    if flags.zip:
        write_zip(order, flags.zip)
    else:
        deploy(order, flags.folder, flags.all)
