"""Measures `battleship serve` under many games at once, on loopback. See docs/relay.md.

python tests/benchmark_relay.py PAGE.html [PAIRS ...]

Each player is the firmware's own session, link and journal, in real time, on a WebSocket. A delay
runs from one player's send to the other's receipt, so it includes this program's own queues.
"""

import asyncio
import gc
import random
import secrets
import statistics
import sys
import tempfile
import time
from collections import deque

import aiohttp
import psutil

from battleship.link.cable import HEARTBEAT_MS
from battleship.rules.match import Match
from battleship_sim.relay import protocol
from battleship_sim.relay.server import allow_open_files
from support.duel import Duel, Node
from support.relays import Server

THINK_MS = (500, 1500)  # before each shot
GIVE_UP_SECONDS = 300


class Player(Node):
    """Takes a moment over each shot."""

    fires_at = None

    def act(self):
        if self.log and self.session.may_fire(self.session.saved.seat):
            self.fires_at = self.fires_at or self.now + random.randint(*THINK_MS)
            if self.now < self.fires_at:
                return
        self.fires_at = None
        super().act()

    async def step(self):
        self.now = int(time.monotonic() * 1000) % 2**28
        self.act()
        while self.session.tick(self.now):
            self.duel.inspect(self)
        if sent := self.uart.sent:
            self.uart.sent = b""
            self.spoke_at = time.perf_counter()
            self.sent_at.append(self.spoke_at)
            await self.socket.send_bytes(sent)

    async def listen(self, friend, delays):
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                delays.append(time.perf_counter() - friend.sent_at.popleft())
                self.uart.take(message.data)
                await self.step()


async def pair_up(session, server, duel):
    cable, (host, guest) = server.address[:-1] + protocol.PATH, duel.nodes
    host.socket = await session.ws_connect(f"{cable}?key={secrets.token_hex(16)}&seat=0&invite")
    code = (await host.socket.receive_json())["code"]
    guest.socket = await session.ws_connect(f"{cable}?code={code}")
    await guest.socket.receive_json()
    host.sent_at, guest.sent_at = deque(), deque()


async def stay(player, friend, delays, over):
    """Play, and then keep up the heartbeats, so that the load is whole to the end."""
    listening = asyncio.create_task(player.listen(friend, delays))
    await asyncio.sleep(random.random())
    while not over.is_set() and not listening.done():
        await player.step()
        await asyncio.sleep(player.spoke_at + (HEARTBEAT_MS + 2) / 1000 - time.perf_counter())
    assert not listening.done(), listening.exception() or "cut off"
    listening.cancel()


async def measure(server, pairs):
    relay = psutil.Process(server.process.pid)
    duels = [Duel(Match(0), seed, node_class=Player) for seed in range(pairs)]
    delays, over, memory = [], asyncio.Event(), 0
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        for _ in range(2 * pairs):  # first, or the early pairs would wait too long to answer a ping
            async with session.get(server.address) as page:
                await page.read()
        for duel in duels:
            await pair_up(session, server, duel)
        gc.freeze()
        gc.disable()  # this program's pauses are not the relay's
        own = time.process_time()
        began, used = time.monotonic(), sum(relay.cpu_times()[:2])
        players = asyncio.gather(
            *(stay(*duel.nodes[::way], delays, over) for duel in duels for way in (1, -1))
        )
        while duels and not players.done() and time.monotonic() - began < GIVE_UP_SECONDS:
            await asyncio.sleep(0.05)
            memory = max(memory, relay.memory_info().rss)
            while duels and duels[-1].finished():
                duels.pop()
        seconds, used = time.monotonic() - began, sum(relay.cpu_times()[:2]) - used
        own = time.process_time() - own
        over.set()
        await players
        gc.enable()
    lost = sum(not duel.finished() for duel in duels)
    cuts = statistics.quantiles(delays, n=100)
    print(
        f"{pairs} pairs, {lost} games lost, in {seconds:.0f} s: {len(delays) / seconds:.0f} "
        f"messages a second. Delay: median {1000 * cuts[49]:.1f} ms, 99th percentile "
        f"{1000 * cuts[98]:.1f} ms. The relay: {memory / 1e6:.0f} MB, "
        f"{used / seconds:.0%} of a core, and the players {own / seconds:.0%}."
    )


def main(page, *counts):
    allow_open_files()
    for pairs in map(int, counts or (100, 500)):
        with tempfile.TemporaryDirectory() as folder, Server(page, folder) as server:
            asyncio.run(measure(server, pairs))


if __name__ == "__main__":
    main(*sys.argv[1:])
