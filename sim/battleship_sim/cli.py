"""The `battleship` command. Each part is imported only when needed, to start quickly."""

from __future__ import annotations

import argparse
import io
import os
import signal
import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from battleship.rules.names import EDITIONS
from battleship_sim.errors import UserError

INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    """Reports a bad flag in one line."""

    def error(self, message: str) -> NoReturn:
        """Leave the reporting to `main`."""
        raise UserError(f"{message} (see {self.prog} --help)")


def _between(kind: Callable[[str], float], least: float, most: float) -> Callable[[str], float]:
    def number(word: str) -> float:
        try:
            if least <= kind(word) <= most:
                return kind(word)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{word} is not a number from {least} to {most}")

    return number


def _add_desk_flags(parser: argparse.ArgumentParser) -> None:
    """These work before or after a command's name, so their defaults are set just once."""

    def add(flag: str, **details: object) -> None:
        parser.add_argument(flag, default=argparse.SUPPRESS, **details)  # type: ignore[arg-type]

    add("--units", type=int, choices=(1, 2), help="one handheld, or two joined by a cable")
    add("--terminal", action="store_true", help="use the terminal, not a window")
    add("--code", type=Path, metavar="FILE", help="run your own program, not the game")
    add("--drive", type=Path, metavar="FOLDER", help="where settings.toml and bots/ are (here)")
    add("--wiring", metavar="WORDS", help="wire it differently, like start=top-right,order=rgb")
    add("--link", metavar="PORT", help="plug the cable into a serial port or pyserial URL")
    add("--listen", metavar="[HOST:]PORT", help="wait for another desk's --link socket://...")
    add("--seed", type=int, metavar="S", help="repeat the same random numbers")
    add("--speed", type=_between(float, 0.1, 20), metavar="TIMES", help="run faster or slower")


def make_parser() -> Parser:
    """Describe every command and flag."""
    parser = Parser(prog="battleship", description="With no command, play on a simulated handheld.")
    parser.add_argument("--version", action="version", version=version("battleship-handheld"))
    _add_desk_flags(parser)
    parser.set_defaults(units=None, terminal=False, code=None, drive=Path(), wiring="")
    parser.set_defaults(link=None, listen=None, seed=None, speed=1.0)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose)

    _add_desk_flags(command("demo", "watch a linked game play itself"))
    _add_desk_flags(command("script", "drive the simulator with commands on standard input"))

    deploy = command("deploy", "put the game on a board, or into an empty folder")
    where = deploy.add_mutually_exclusive_group()
    where.add_argument("folder", nargs="?", type=Path, help="found by itself, if left out")
    where.add_argument("--all", action="store_true", help="every board that is plugged in")
    where.add_argument(
        "--zip", nargs="?", type=Path, const=Path("battleship.zip"), metavar="FILE", help="a bundle"
    )
    deploy.add_argument("--code", type=Path, metavar="FILE", help="your program, as code.py")

    command("referee", "check a game record").add_argument("file", help="- for standard input")

    arena = command("arena", "count the shots that levels and bots need")
    arena.add_argument("bots", nargs="+", metavar="LEVEL|FILE|FOLDER")
    arena.add_argument("--games", type=_between(int, 1, 1_000_000), metavar="N", help="200")
    arena.add_argument("--seed", type=int, default=1, metavar="S")
    arena.add_argument("--rules", nargs="+", default=[], metavar="WORDS", help="like no-touch")
    arena.add_argument("--fleets", metavar="FILE", help="play these fleets, one a line")
    arena.add_argument("--csv", type=Path, metavar="FILE", help="save the table")
    arena.add_argument("--plot", type=Path, metavar="FILE", help="draw it: .png, .svg or .pdf")

    paper = command("print", "make PDFs: faceplates, a rules card and paper grids")
    paper.add_argument("sheets", nargs="*", metavar="SHEET", help="faceplate, rules, grids (all)")
    paper.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    paper.add_argument("--edition", type=str.lower, choices=EDITIONS, default=EDITIONS[0])
    paper.add_argument("--pitch", type=_between(float, 3, 17), default=10.0, metavar="MM")
    paper.add_argument("--out", type=Path, default=Path(), metavar="FOLDER")

    lessons = command("lesson", "copy a lesson's starter file, or check your work")
    lessons.add_argument("number", type=int, choices=range(1, 7))
    lessons.add_argument("file", nargs="?", type=Path, help="your work, to be checked")
    return parser


def _dispatch(flags: argparse.Namespace) -> int:
    if flags.command == "referee":
        from battleship_sim.tools.referee import referee

        referee(flags.file)
    elif flags.command == "deploy":
        from battleship_sim.tools.deploy import deploy

        deploy(flags.folder, flags.all, flags.zip, flags.code)
    elif flags.command == "arena":
        from battleship_sim.tools.arena import arena

        arena(flags)
    elif flags.command == "print":
        from battleship_sim.tools.printables import print_sheets

        print_sheets(flags.sheets, flags.out, flags.paper, flags.edition, flags.pitch)
    elif flags.command == "lesson":
        from battleship_sim.tools.lessons import lesson

        return lesson(flags.number, flags.file)
    else:
        from battleship_sim.play import simulate

        simulate(flags)
    return 0


def main(arguments: list[str] | None = None) -> int:
    """Run a command, and give its exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return _dispatch(make_parser().parse_args(arguments))
    except UserError as error:
        sys.stdout.flush()
        print(f"battleship: {error}", file=sys.stderr)
        return error.status
    except BrokenPipeError:  # whoever was reading has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print(f"battleship: {where}{error.strerror or error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED
