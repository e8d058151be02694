"""Carries bytes between the two WebSockets of each room.

A binary message is the cable's bytes. Whoever sends too much, or reads too little, is cut off,
which is a pulled cable to them and costs nobody else anything.
"""

import asyncio
import contextlib
import json
import re
import time

from aiohttp import WSMsgType, web

from battleship_sim.relay.allowance import Allowance
from battleship_sim.relay.protocol import MOST_MESSAGE, Refusal
from battleship_sim.relay.rooms import GUEST, HOST, RefusedError, Room, Rooms

BYTES_A_SECOND = 20_000  # a real cable carries 11,520
BYTES_AT_ONCE = 2 * BYTES_A_SECOND
LEAST_COST = 100  # a shorter message counts as so many bytes
MOST_UNREAD = 8192  # bytes, beyond what the system holds for a socket
PING_SECONDS = 20
_KEY = re.compile("[0-9a-f]{32}")


class Player:
    """One WebSocket."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.socket = socket
        self._transport = transport

    async def send(self, kind: WSMsgType, data: bytes) -> None:
        """Send a message. This never waits for the player to read."""
        if self._transport.get_write_buffer_size() > MOST_UNREAD:
            self.cut_off()
        with contextlib.suppress(ConnectionError):
            await self.socket.send_frame(data, kind)

    async def refuse(self, why: Refusal) -> None:
        """Tell the player not to try again."""
        await self.socket.close(code=why, drain=False)

    def cut_off(self) -> None:
        """Drop the connection, and whatever is waiting to go."""
        self._transport.abort()


class Cables:
    """`address` is where friends should open the page."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._rooms: Rooms[Player] = Rooms(time.monotonic())

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        """Seat a player, and pass on what they send until they go."""
        query, transport = request.query, request.transport
        has_key = _KEY.fullmatch(query.get("key", "")) and query.get("seat") in ("0", "1")
        if not (transport and (has_key or "code" in query)):
            raise web.HTTPBadRequest(text="Give a code, or a key and a seat.")
        socket = web.WebSocketResponse(
            timeout=1,
            autoping=False,  # so that pings count against the allowance too
            heartbeat=PING_SECONDS,
            compress=False,
            max_msg_size=MOST_MESSAGE + 1,
        )
        await socket.prepare(request)
        player, now = Player(socket, transport), time.monotonic()
        try:
            if has_key:
                seat = int(query["seat"])
                room = self._rooms.with_key(query["key"], seat == HOST and "invite" in query, now)
            else:
                seat, room = GUEST, self._rooms.with_code(query["code"], request.remote or "", now)
        except RefusedError as error:
            await player.refuse(error.why)
            return socket
        try:
            if before := self._rooms.enter(room, seat, player):
                await before.refuse(Refusal.REPLACED)
            await self._tell(room, HOST, GUEST)
            await self._carry(room, seat, player)
        finally:
            self._rooms.leave(room, seat, player, time.monotonic())
            await self._tell(room, 1 - seat)
        return socket

    async def _carry(self, room: Room[Player], seat: int, player: Player) -> None:
        allowance = Allowance(BYTES_AT_ONCE, BYTES_A_SECOND, time.monotonic())
        async for message in player.socket:
            if message.type is WSMsgType.ERROR:
                return
            if not allowance.spend(max(len(message.data), LEAST_COST), time.monotonic()):
                player.cut_off()
                return
            if message.type is WSMsgType.BINARY:
                if friend := room.players[1 - seat]:
                    await friend.send(WSMsgType.BINARY, message.data)
            elif message.type is WSMsgType.TEXT:
                await self._tell(room, seat)
            elif message.type is WSMsgType.PING:
                await player.send(WSMsgType.PONG, message.data)

    async def _tell(self, room: Room[Player], *seats: int) -> None:
        for seat in seats:
            if player := room.players[seat]:
                news = {"key": room.key, "seat": seat, "code": room.code}
                news |= {"friend": room.friend_of(seat), "address": self._address}
                await player.send(WSMsgType.TEXT, json.dumps(news).encode())
