"""Opens the sockets that `--listen [HOST:]PORT` names."""

import errno
import socket

from battleship_sim.errors import UserError

BACKLOG = 1024  # after a restart, everybody comes back at once


def listen(address: str) -> list[socket.socket]:
    """Listen on this machine only, unless a host is named. No socket ever waits."""
    host, _, port = address.rpartition(":")
    host = host.strip("[]")
    if not (port.isdecimal() and 0 < int(port) < 65536):
        raise UserError(f"--listen {address}: give a port from 1 to 65535, like --listen 5757")
    servers: list[socket.socket] = []
    # A peer's "localhost" may mean either address, and Windows and macOS try IPv6 first.
    for name in ["127.0.0.1", "::1"] if host.lower() in ("", "localhost") else [host]:
        family = socket.AF_INET6 if ":" in name else socket.AF_INET
        try:
            servers.append(socket.create_server((name, int(port)), family=family, backlog=BACKLOG))
            servers[-1].setblocking(False)
        except (OSError, UnicodeError, TypeError) as error:
            taken = getattr(error, "errno", 0) == errno.EADDRINUSE
            if taken or not servers:  # a computer need not have IPv6
                for server in servers:
                    server.close()
                cause = f"port {port} is in use: choose another" if taken else error
                raise UserError(f"--listen {address}: {cause}") from None
    return servers
