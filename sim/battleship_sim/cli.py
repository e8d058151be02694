"""The `battleship` command. Each of its commands has a file in commands/."""

import argparse
import io
import os
import signal
import sys
from importlib.metadata import version
from typing import NoReturn

from battleship_sim.commands import (
    arena,
    deploy,
    desk,
    lesson,
    printing,
    referee,
    serve,
    tournament,
    web,
)
from battleship_sim.errors import UserError

COMMANDS = {"demo": desk, "script": desk, "deploy": deploy, "referee": referee, "arena": arena}
COMMANDS |= {"tournament": tournament, "print": printing, "lesson": lesson, "web": web}
COMMANDS |= {"serve": serve}
_OF_A_DESK = {
    "demo": "Watch a linked game play itself.",
    "script": "Drive the simulator with commands on standard input.",
}
INTERRUPTED = 130
_ENDINGS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]


class Parser(argparse.ArgumentParser):
    """Reports a bad flag in one line."""

    def error(self, message: str) -> NoReturn:
        """Leave the reporting to `main`."""
        raise UserError(f"{message} (see {self.prog} --help)")


def make_parser() -> Parser:
    """Describe every command and flag."""
    parser = Parser(prog="battleship", description="With no command, play on a simulated handheld.")
    parser.add_argument("--version", action="version", version=version("battleship-handheld"))
    desk.add_flags(parser)
    parser.set_defaults(run=desk.run, **desk.DEFAULTS)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, module in COMMANDS.items():
        purpose = _OF_A_DESK.get(name, module.__doc__)
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.set_defaults(run=module.run)
        module.add_flags(command)
    return parser


def _interrupt(*_details: object) -> NoReturn:
    """Clear up as after Ctrl-C. A terminal that is closed may say so twice."""
    for ending in _ENDINGS:
        signal.signal(ending, lambda *_details: None)
    raise KeyboardInterrupt


def main(arguments: list[str] | None = None) -> int:
    """Run a command, and give its exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for ending in _ENDINGS:
        if signal.getsignal(ending) == signal.SIG_DFL:  # nohup's choice stands
            signal.signal(ending, _interrupt)
    try:
        flags = make_parser().parse_args(arguments)
        return int(flags.run(flags) or 0)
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
