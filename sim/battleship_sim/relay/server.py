"""The web server: who may connect, and the two things that it answers."""

import asyncio
import contextlib
import hashlib
import ipaddress
import logging
import socket
import sys
from collections import Counter
from collections.abc import AsyncIterator

from aiohttp import web
from aiohttp.abc import AbstractStreamWriter
from aiohttp.http import HttpProcessingError

from battleship_sim.listening import BACKLOG
from battleship_sim.relay.cables import Cables
from battleship_sim.relay.protocol import PATH
from battleship_sim.relay.rooms import MOST_ROOMS

MOST_CONNECTIONS = 2 * MOST_ROOMS + 200
MOST_FROM_ONE = 200  # address, other than this machine's own
IDLE_SECONDS = 10  # before a request, and between them
STALLED_SECONDS = 30  # part way through the page
PAGE_CHUNK = 16384
_PAGE_HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "frame-ancestors 'none'",  # or another site could borrow the page
    "X-Content-Type-Options": "nosniff",
}


class Relay(web.Server):
    """Friends open `page` at `address`."""

    def __init__(self, page: bytes, address: str) -> None:
        log = logging.Logger(__name__, logging.ERROR)
        log.addFilter(_is_our_fault)
        super().__init__(self._answer, access_log=None, logger=log, keepalive_timeout=IDLE_SECONDS)
        self._page = page
        self._edition = hashlib.sha256(page).hexdigest()[:16]
        self._address = address
        self._cables = Cables(address)
        self._visitors: dict[web.RequestHandler, str] = {}
        self._visits: Counter[str] = Counter()

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        """Drop a connection that is one too many."""
        super().connection_made(handler, transport)
        address = self._visitors[handler] = (transport.get_extra_info("peername") or ["::"])[0]
        self._visits[address] += 1
        greedy = self._visits[address] > MOST_FROM_ONE and not is_loopback(address)
        if greedy or len(self._visitors) > MOST_CONNECTIONS:
            transport.abort()

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        """Stop counting a connection."""
        super().connection_lost(handler, exc)
        self._visits -= Counter([self._visitors.pop(handler)])

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if not self._is_our_name(request.url.host or ""):
            raise web.HTTPForbidden(text=f"Battleship is at {self._address}")
        if request.method not in ("GET", "HEAD"):
            raise web.HTTPMethodNotAllowed(request.method, ["GET", "HEAD"])
        if request.path == "/":
            return await self._send_page(request)
        if request.path != PATH:
            raise web.HTTPNotFound(text=f"Battleship is at {self._address}")
        ours = f"http://{request.host}"
        if request.headers.get("Origin", ours) != ours:  # a browser always says, and a desk never
            raise web.HTTPForbidden(text="Only this server's own page may use its cables.")
        return await self._cables.serve(request)

    def _is_our_name(self, name: str) -> bool:
        """Another site could point its own name at this machine, and so pass for our page."""
        with contextlib.suppress(ValueError):
            return bool(ipaddress.ip_address(name))
        local = "." not in name or name.endswith(".local")
        return local or self._address.startswith(f"http://{name}:")

    async def _send_page(self, request: web.BaseRequest) -> web.StreamResponse:
        """Send it a little at a time, so that a slow reader has no copy of it waiting."""
        unchanged = any(tag.value == self._edition for tag in request.if_none_match or ())
        response = web.StreamResponse(status=304 if unchanged else 200, headers=_PAGE_HEADERS)
        response.etag, response.content_length = self._edition, len(self._page)
        writer, transport = await response.prepare(request), request.transport
        if writer and transport and request.method == "GET" and not unchanged:
            transport.set_write_buffer_limits(0)
            try:
                for start in range(0, len(self._page), PAGE_CHUNK):
                    chunk = self._page[start : start + PAGE_CHUNK]
                    await asyncio.wait_for(_send_all(writer, chunk), STALLED_SECONDS)
            except (asyncio.TimeoutError, ConnectionError):
                transport.abort()
        return response


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A visitor who talks nonsense, or leaves, is no reason for a traceback."""
    error = record.exc_info and record.exc_info[1]
    return not isinstance(error, HttpProcessingError | ConnectionError)


async def _send_all(writer: AbstractStreamWriter, data: bytes) -> None:
    await writer.write(data)
    await writer.drain()


def is_loopback(address: str) -> bool:
    """Tell whether a numeric address is one that only this machine can reach."""
    return ipaddress.ip_address(address).is_loopback


@contextlib.asynccontextmanager
async def serving(sockets: list[socket.socket], page: bytes, address: str) -> AsyncIterator[None]:
    """Answer on some listening sockets, for as long as the `async with` lasts."""
    allow_open_files()
    relay, loop = Relay(page, address), asyncio.get_running_loop()
    servers = [await loop.create_server(relay, sock=each, backlog=BACKLOG) for each in sockets]
    try:
        yield
    finally:
        for server in servers:
            server.close()
        for connection in relay.connections:
            connection.force_close()


def allow_open_files(wanted: int = 2 * MOST_CONNECTIONS) -> None:
    """Each connection is one, and macOS starts a program with only 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (hard if 0 <= hard < wanted else wanted, hard)
            )
