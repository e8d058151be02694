"""The relay over real sockets, on loopback."""

import asyncio
import contextlib
import functools
import socket
import tracemalloc

import aiohttp
import pytest
from aiohttp import WSMsgType

from battleship_sim.listening import listen
from battleship_sim.relay import cables, server
from battleship_sim.relay.protocol import MOST_MESSAGE, Refusal
from support.relays import free_port

PAGE = b"<p>the page</p>" * 500_000
KEY = "0123456789abcdef" * 2


class Visitor:
    def __init__(self, session, port):
        self.session, self.port = session, port
        self.address = f"http://127.0.0.1:{port}"

    async def connect(self, query, **details):
        return await self.session.ws_connect(f"{self.address}/cable?{query}", **details)

    async def pair(self, key=KEY):
        host = await self.connect(f"key={key}&seat=0&invite")
        self.code = (await host.receive_json())["code"]
        guest = await self.connect(f"code={self.code}")
        for end in (host, guest):
            assert (await end.receive_json())["friend"] == "here"
        return host, guest

    async def status(self, path="/", method="GET", **headers):
        async with self.session.request(method, self.address + path, headers=headers) as reply:
            return reply.status

    @contextlib.contextmanager
    def deaf(self, request):
        """Ask for something, and read none of it."""
        with socket.socket() as raw:
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
            raw.connect(("127.0.0.1", self.port))
            raw.sendall(f"GET {request}\r\nHost: localhost\r\n\r\n".encode())
            yield


def with_a_relay(test):
    async def run(**more):
        port = free_port()
        async with (
            server.serving(listen(str(port)), PAGE, f"http://school.example:{port}/"),
            aiohttp.ClientSession() as session,
        ):
            await asyncio.wait_for(test(Visitor(session, port), **more), 30)

    @functools.wraps(test, assigned=("__name__",))
    def wrapped(monkeypatch):
        wants = "monkeypatch" in test.__code__.co_varnames
        asyncio.run(run(**({"monkeypatch": monkeypatch} if wants else {})))

    del wrapped.__wrapped__
    return wrapped


async def closed_with(end):
    async for _ in end:
        pass
    return end.close_code


@with_a_relay
async def test_every_byte_crosses_both_ways_and_only_within_its_pair(visitor):
    pairs = [await visitor.pair(digit * 32) for digit in "12"]
    for number, (host, guest) in enumerate(pairs):
        await host.send_bytes(bytes(range(256)) * (number + 1))
        await guest.send_bytes(bytes([number]) * MOST_MESSAGE)
    for number, (host, guest) in enumerate(pairs):
        assert await guest.receive_bytes() == bytes(range(256)) * (number + 1)
        assert await host.receive_bytes() == bytes([number]) * MOST_MESSAGE


@with_a_relay
async def test_a_third_is_refused_even_while_a_seat_is_empty(visitor):
    host, guest = await visitor.pair()
    await guest.close()
    assert (await host.receive_json())["friend"] == "away"
    third = await visitor.connect(f"code={visitor.code}")
    await host.send_bytes(b"secret")
    assert (await third.receive()).data == Refusal.NO_SUCH_CODE
    guest = await visitor.connect(f"key={KEY}&seat=1")
    assert (await host.receive_json())["friend"] == "here"


@with_a_relay
async def test_a_phone_that_wakes_takes_the_place_of_its_dead_connection(visitor):
    host, asleep = await visitor.pair()
    awake = await visitor.connect(f"key={KEY}&seat=1")
    assert (await awake.receive_json())["friend"] == "here"
    assert await closed_with(asleep) == Refusal.REPLACED
    await host.send_bytes(b"again")
    while (message := await awake.receive()).type is WSMsgType.TEXT:
        assert message.json()["friend"] == "here"
    assert message.data == b"again"
    await awake.send_str("?")
    assert (await awake.receive_json())["friend"] == "here"


@with_a_relay
async def test_it_serves_the_page_and_nothing_else(visitor):
    async with visitor.session.get(visitor.address + "/?speed=2") as reply:
        assert await reply.read() == PAGE
        assert "frame-ancestors 'none'" in reply.headers["Content-Security-Policy"]
    assert await visitor.status(**{"If-None-Match": reply.headers["ETag"]}) == 304
    assert await visitor.status(method="HEAD") == 200
    assert await visitor.status(method="POST") == 405
    for path in ("/code.py", "/%2e%2e/README.md", "/index.html", "//"):
        assert await visitor.status(path) == 404
    for query in ("", "?code=X", "?key=short&seat=0", f"?key={KEY}&seat=2"):
        assert await visitor.status("/cable" + query) == 400


@with_a_relay
async def test_only_its_own_page_may_connect_by_any_name_that_is_this_machines(visitor):
    port, query = visitor.port, f"key={KEY}&seat=0"
    for name in ("127.0.0.1", "[::1]", "localhost", "laptop", "laptop.local", "school.example"):
        ours = f"{name}:{port}"
        await visitor.connect(query, origin=f"http://{ours}", headers={"Host": ours})
    for origin, host in (
        ("http://other.example", f"127.0.0.1:{port}"),
        (f"http://127.0.0.1:{port + 1}", f"127.0.0.1:{port}"),
        ("null", f"127.0.0.1:{port}"),  # a file, or a pupil's program in a worker
        (f"http://other.example:{port}", f"other.example:{port}"),  # its name points here
    ):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await visitor.connect(query, origin=origin, headers={"Host": host})


@with_a_relay
async def test_whoever_sends_too_much_is_cut_off_and_nobody_else(visitor):
    for key, message, times in (("1", bytes(MOST_MESSAGE + 1), 1), ("2", b"", 5000)):
        host, guest = await visitor.pair(key * 32)
        with contextlib.suppress(ConnectionError):
            for _ in range(times):
                await host.send_bytes(message)
        await closed_with(host)
        passed_on = 0
        while (await guest.receive()).type is WSMsgType.BINARY:
            passed_on += 1
        assert passed_on < min(times, 1000)
        await guest.send_str("?")
        assert (await guest.receive_json())["friend"] == "away"


@with_a_relay
async def test_a_player_who_does_not_read_is_cut_off(visitor, monkeypatch):
    monkeypatch.setattr(cables, "BYTES_A_SECOND", 10**9)  # to fill the system's buffers soon
    upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    upgrade += "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
    host = await visitor.connect(f"key={KEY}&seat=0")
    assert (await host.receive_json())["friend"] == "away"
    with visitor.deaf(f"/cable?key={KEY}&seat=1 HTTP/1.1\r\n{upgrade}"):
        assert (await host.receive_json())["friend"] == "here"
        news = asyncio.ensure_future(host.receive_json())
        while not news.done():
            await host.send_bytes(bytes(MOST_MESSAGE))
            await asyncio.sleep(0)
        assert news.result()["friend"] == "away"


@with_a_relay
async def test_those_who_do_not_read_the_page_have_no_copy_of_it_kept(visitor):
    with contextlib.ExitStack() as stack:
        stack.callback(tracemalloc.stop)
        tracemalloc.start()
        for _ in range(5):
            stack.enter_context(visitor.deaf("/ HTTP/1.1"))
        await asyncio.sleep(0.5)
        assert tracemalloc.get_traced_memory()[1] < len(PAGE) / 5


@with_a_relay
async def test_one_address_cannot_take_every_connection(visitor, monkeypatch):
    monkeypatch.setattr(server, "is_loopback", lambda _address: False)
    monkeypatch.setattr(server, "MOST_FROM_ONE", 2)
    host, guest = await visitor.pair()
    with pytest.raises(aiohttp.ClientError):
        await visitor.status()
    await guest.close()
    await host.receive_json()
    await asyncio.sleep(0.1)
    assert await visitor.status(method="HEAD") == 200
