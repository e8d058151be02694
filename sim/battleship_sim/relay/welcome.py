"""Tells whoever started the relay where it is."""

import contextlib
import io
import ipaddress
import socket

import psutil
import segno
from rich.console import Console

from battleship_sim.relay.server import is_loopback

NO_ENCRYPTION = "There is no encryption or password, so use only a network that you trust."


def addresses(listen: str, server: socket.socket) -> list[str]:
    """List where the page can be opened, the likeliest first."""
    bound, port = server.getsockname()[:2]
    hosts = [listen.rpartition(":")[0].strip("[]").lower() or "localhost"]
    if ipaddress.ip_address(bound).is_unspecified:
        hosts = _own_addresses(server.family) or ["localhost"]
    return [f"http://{f'[{host}]' if ':' in host else host}:{port}/" for host in hosts]


def _own_addresses(family: socket.AddressFamily) -> list[str]:
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = []
    for name, its in psutil.net_if_addrs().items():
        for each in its if name in working else ():
            with contextlib.suppress(ValueError):
                address = ipaddress.ip_address(each.address)
                if each.family == family and not (address.is_loopback or address.is_link_local):
                    found.append(each.address)
    # Homes use 192.168 and schools 10. The rest are often a VPN's or a virtual machine's.
    return sorted(
        found, key=lambda one: (not one.startswith("192.168."), not one.startswith("10."))
    )


def welcome(found: list[str], server: socket.socket) -> None:
    """Print the addresses, and the first as a QR code."""
    bound, port = server.getsockname()[:2]
    console, blocks = Console(markup=False, highlight=False, soft_wrap=True), io.StringIO()
    segno.make_qr(found[0]).terminal(blocks, compact=True, border=2)
    console.print(blocks.getvalue().rstrip("\n"), style="bright_white on black")
    console.print(f"Open {found[0]} in a browser, and press Play a friend.")
    if found[1:]:
        console.print("If that cannot be reached, try " + " or ".join(found[1:]))
    if is_loopback(bound):
        console.print("Only this computer can open it. To let phones and other computers in, run")
        console.print(f"    battleship serve --listen 0.0.0.0:{port}")
    console.print(f"{NO_ENCRYPTION} Ctrl+C stops it.")
