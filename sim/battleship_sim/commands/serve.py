"""Serve the web page, so that friends can play each other in their browsers."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

PORT = "8000"


def add_flags(parser: ArgumentParser) -> None:
    """Describe the command's flags."""
    parser.add_argument(
        "--listen",
        metavar="[HOST:]PORT",
        default=SUPPRESS,  # or it would hide one that was typed before the command's name
        help=f"port {PORT} of this machine only, unless given. 0.0.0.0:{PORT} lets others in.",
    )
    parser.add_argument(
        "--runtime", type=Path, metavar="FILE", help="Pyodide's archive, if there is no internet"
    )


def run(flags: Namespace) -> None:
    """Do the command, until it is interrupted."""
    import asyncio

    from battleship_sim.listening import listen
    from battleship_sim.relay.server import serving
    from battleship_sim.relay.welcome import addresses, welcome
    from battleship_sim.web.served import served_page

    wanted = PORT if flags.listen is None else flags.listen
    sockets = listen(wanted)
    page, found = served_page(flags.runtime), addresses(wanted, sockets[0])

    async def serve() -> None:
        async with serving(sockets, page, found[0]):
            welcome(found, sockets[0])
            await asyncio.Event().wait()

    asyncio.run(serve())
