"""The command, and a desk's `--link` to it."""

import asyncio
import socket
import time
import urllib.request
from collections import namedtuple
from pathlib import Path

import aiohttp
import psutil
import pytest
import segno

from battleship_sim.desk.relay import RelayPort
from battleship_sim.errors import UserError
from battleship_sim.relay.welcome import addresses
from battleship_sim.web.build import PAGE
from support.relays import Server, free_port

KEY = "0123456789abcdef" * 2


@pytest.fixture
def relay():
    with Server(PAGE / "index.html", "cache") as server:
        yield server


def test_it_stays_on_this_machine_and_prints_where_with_a_qr_code(relay):
    listening = psutil.Process(relay.process.pid).net_connections()
    assert {each.laddr.ip for each in listening} <= {"127.0.0.1", "::1"}
    address = f"http://localhost:{relay.port}/"
    for words in (address, "no encryption", f"--listen 0.0.0.0:{relay.port}"):
        assert words in relay.welcome
    dark = [
        [letter in " " + other_half for letter in line[2:-2]]
        for line in relay.welcome.splitlines()[1:]
        for other_half in "\u2584\u2580"
    ]
    wanted = [list(map(bool, row)) for row in segno.make_qr(address).matrix]
    assert dark[: len(wanted)] == wanted
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(relay.address) as page:
        assert b"connect-src 'self'" in page.read()
    assert "connect-src" not in (PAGE / "index.html").read_text("utf-8")


def test_listening_everywhere_names_the_address_that_a_phone_is_likeliest_to_reach(monkeypatch):
    class Everywhere:
        family = socket.AF_INET

        def getsockname(self):
            return "0.0.0.0", 8000

    found = {"lo": "127.0.0.1", "vm": "172.17.0.1", "off": "192.168.9.9", "wifi": "192.168.1.5"}
    entry, state = namedtuple("entry", "family address"), namedtuple("state", "isup")
    entries = {name: [entry(socket.AF_INET, ip), entry(17, "aa:bb")] for name, ip in found.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: state(n != "off") for n in found})
    assert addresses("0.0.0.0:8000", Everywhere()) == [
        "http://192.168.1.5:8000/",
        "http://172.17.0.1:8000/",
    ]


def test_a_mistake_is_named_before_anything_is_built(battleship, monkeypatch):
    monkeypatch.setenv("BATTLESHIP_CACHE", "cache")
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"port {port} is in use" in battleship("serve", "--listen", port)[2]
        assert f"port {port} is in use" in battleship("--listen", port, "serve")[2]
    assert "give a port" in battleship("serve", "--listen", "0.0.0.0")[2]
    assert not Path("cache").exists()


def test_a_desk_joins_by_the_link_and_comes_back_when_it_or_the_server_restarts(relay):
    async def host(session, invite=""):
        end = await session.ws_connect(f"{relay.address}cable?key={KEY}&seat=0{invite}")
        return end, await end.receive_json()

    async def chat(end, port):
        give_up = time.monotonic() + 20
        while "joined" not in port.status:
            assert time.monotonic() < give_up, port.status
            await asyncio.sleep(0.02)
        await end.send_bytes(b"ping")
        while not (heard := port.exchange(b"")):
            await asyncio.sleep(0.01)
        port.exchange(heard * 500)
        echo = b""
        while len(echo) < 2000:
            message = await end.receive(10)
            echo += message.data if message.type is aiohttp.WSMsgType.BINARY else b""
        assert echo == b"ping" * 500

    async def visit():
        async with aiohttp.ClientSession() as session:
            end, news = await host(session, "&invite")
            link = f"{relay.address}#friend-{news['code'][:4].lower()}-{news['code'][4:]}"
            port = RelayPort(link)
            await chat(end, port)
            with pytest.raises(UserError, match="another simulator"):
                RelayPort(link)
            relay.kill()
            relay.start()
            end, _ = await host(session)
            await chat(end, port)
            port.close()
            port = RelayPort(link)
            await chat(end, port)
            port.close()

    asyncio.run(asyncio.wait_for(visit(), 60))


def test_a_desk_is_told_what_is_wrong_with_its_link(relay, battleship):
    for link, cause in (
        ("http://127.0.0.1:port/#friend-BBBB-BBBB", "no `battleship serve` answers"),
        (relay.address, "give the whole link"),
        (relay.address + "#friend-BBBB-BBBB", "Nobody is waiting with that code"),
        (f"http://127.0.0.1:{free_port()}/#friend-BBBB-BBBB", "no `battleship serve` answers"),
    ):
        status, _, error = battleship("script", "--link", link)
        assert (status, cause in error) == (2, True)
