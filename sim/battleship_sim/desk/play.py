"""Sets up a desk from the command's flags, and picks the view for it."""

import sys
from argparse import Namespace
from importlib.util import find_spec

from battleship_sim.board.wiring import parse_wiring
from battleship_sim.desk.desk import Desk
from battleship_sim.desk.ports import Listener, Port, SerialPort
from battleship_sim.desk.saves import SaveSlot, Setup
from battleship_sim.desk.unit import Build
from battleship_sim.errors import UserError
from battleship_sim.relay.protocol import INVITATION


def simulate(flags: Namespace) -> None:
    """Run `battleship`, `battleship demo` or `battleship script`."""
    builds = _builds(flags)
    if flags.command == "script":
        from battleship_sim.desk.views.script import run_script

        with _desk(flags, builds, keep=False) as desk:
            run_script(desk, sys.stdin)
        return

    from battleship_sim.desk.views.demo import Demo, demo_as_text
    from battleship_sim.desk.views.terminal import play_in_terminal

    windowed = not flags.terminal
    if windowed and not find_spec("pygame"):
        print("The window needs pygame, which is not made for this computer.", file=sys.stderr)
        windowed = False
    if windowed:
        from battleship_sim.desk.views.window import Window, has_display

        windowed = has_display()
    demo = flags.command == "demo"
    if not (windowed or demo or (sys.stdin.isatty() and sys.stdout.isatty())):
        raise UserError(
            "there is no display or terminal to play in: "
            "try `battleship demo` to watch a game, or `battleship script` to drive one"
        )
    with _desk(flags, builds, keep=not demo and not flags.code) as desk:
        if demo and windowed:
            Window(desk).run(Demo(desk, flags.seed).step)
        elif demo:
            demo_as_text(desk, Demo(desk, flags.seed))
        elif windowed:
            Window(desk).run()
        else:
            play_in_terminal(desk)


def _builds(flags: Namespace) -> list[Build]:
    outside = flags.link is not None or flags.listen is not None
    if flags.link is not None and flags.listen is not None:
        raise UserError("a unit has one cable: use --link or --listen, not both")
    units = flags.units or (2 if flags.command == "demo" and not outside else 1)
    if outside and units == 2:
        raise UserError("with --link or --listen, the second unit is elsewhere: drop --units 2")
    if flags.command == "demo" and (flags.code or (units == 1 and not outside)):
        raise UserError("the demo is a linked game, so it takes neither --code nor --units 1")
    if flags.desk is not None and (flags.command or flags.code):
        raise UserError("--desk names a save, and a demo, a script or --code saves nothing")
    if not flags.drive.is_dir():
        raise UserError(f"--drive {flags.drive}: there is no such folder")
    parse_wiring(flags.wiring)  # so that a mistake is named before anything is opened
    build = Build(flags.drive.resolve(), wiring=flags.wiring, seed=flags.seed)
    if outside:  # two desks with one seed would each take the other for itself
        build.seed = None
    elif flags.command == "script" and flags.seed is None:
        build.seed = 1
    if flags.code:
        if not flags.code.is_file():
            raise UserError(f"--code {flags.code}: there is no such file")
        build.code = flags.code.resolve()
    return [build] * units


def _desk(flags: Namespace, builds: list[Build], keep: bool) -> Desk:
    port: Port | None = None
    if flags.link is not None and flags.link.lower().startswith(("http://", "https://")):
        from battleship_sim.desk.relay import RelayPort

        port = RelayPort(flags.link)
    elif flags.link is not None:
        port = SerialPort(flags.link)
    elif flags.listen is not None:
        port = Listener(flags.listen)
    setup = Setup(_cable_name(flags), str(builds[0].drive), len(builds))
    desk = Desk(builds, SaveSlot(setup, flags.desk) if keep else None, port)
    desk.speed = flags.speed
    return desk


def _cable_name(flags: Namespace) -> str:
    """Say where the cable leads, alike for two spellings of one place."""
    if flags.listen is not None:
        return f"listen {flags.listen.rpartition(':')[2]}"
    if flags.link is not None:
        place = flags.link.lower().partition(INVITATION)[0]  # every friend there shares a desk
        return f"link {place.replace('localhost', '127.0.0.1')}"
    return ""
