"""A desk's cable, when `--link` is the link that a friend's page gave. See docs/relay.md."""

import asyncio
import contextlib
import queue
import threading
from concurrent.futures import Future
from urllib.parse import urlsplit

import aiohttp
from aiohttp import WSMsgType

from battleship_sim.desk.ports import drain
from battleship_sim.desk.saves import Ticket
from battleship_sim.errors import UserError
from battleship_sim.relay import protocol
from battleship_sim.relay.protocol import REFUSALS, Refusal

SEND_SECONDS = 0.01  # between messages, which keeps a fast desk within the relay's limit
# The last two come of a mistyped address, or of some other server's answer.
_FAILURES = (aiohttp.ClientError, OSError, asyncio.TimeoutError, ValueError, KeyError)


class RelayPort:
    """Joins the friend, and again whenever the connection fails. A thread does the waiting."""

    def __init__(self, link: str) -> None:
        address, _, code = link.partition(protocol.INVITATION)
        self._code = protocol.tidy(code)
        try:
            self._server = urlsplit(address).netloc
        except ValueError as error:
            raise UserError(f"--link {link}: {error}") from None
        if not (self._server and self._code):
            raise UserError(
                f"--link {link}: give the whole link, which ends in a code. "
                "Your friend gets one from Play a friend, in the page."
            )
        self._ticket = Ticket(self._code)
        self._looking = self.status = f"waiting for {self._server}"
        self._outgoing: queue.Queue[bytes] = queue.Queue(64)
        self._incoming: queue.Queue[bytes] = queue.Queue(64)
        self._joined = self._closed = False
        self._first_try: Future[str] = Future()  # what is wrong, if anything
        threading.Thread(target=lambda: asyncio.run(self._stay_joined()), daemon=True).start()
        if trouble := self._first_try.result():
            self.close()
            raise UserError(f"--link {link}: {trouble}")

    def exchange(self, outgoing: bytes) -> bytes:
        """Trade bytes with the thread."""
        if outgoing and self._joined:
            with contextlib.suppress(queue.Full):
                self._outgoing.put_nowait(outgoing)
        return drain(self._incoming)

    def close(self) -> None:
        """Stop the thread."""
        self._closed = True
        self._ticket.close()

    def _tried(self, trouble: str = "") -> None:
        if not self._first_try.done():
            self._first_try.set_result(trouble)

    async def _stay_joined(self) -> None:
        patience = aiohttp.ClientTimeout(protocol.SILENCE_SECONDS)
        async with aiohttp.ClientSession(timeout=patience) as session:
            while not self._closed:
                ending = None
                with contextlib.suppress(*_FAILURES):
                    ending = await self._join(session)
                self._joined, self.status = False, self._looking
                if ending in REFUSALS:
                    self.status = REFUSALS[Refusal(ending)]
                    self._tried(self.status)
                    if ending != Refusal.FULL:
                        return
                unknown = f"no `battleship serve` answers at {self._server}"
                self._tried("" if self._ticket.key else unknown)
                await asyncio.sleep(protocol.RETRY_SECONDS)

    async def _join(self, session: aiohttp.ClientSession) -> int | None:
        """Trade bytes until the WebSocket closes, and give the code that it closed with."""
        key = self._ticket.key
        async with session.ws_connect(
            f"http://{self._server}{protocol.PATH}",
            params={"key": key, "seat": "1"} if key else {"code": self._code},
            heartbeat=protocol.SILENCE_SECONDS / 1.5,  # and half as long again for the answer
        ) as socket:
            speaking = asyncio.create_task(self._speak(socket))
            try:
                async for message in socket:
                    if message.type is WSMsgType.BINARY:
                        with contextlib.suppress(queue.Full):
                            self._incoming.put_nowait(message.data)
                    elif message.type is WSMsgType.TEXT:
                        self._hear(message.json())
            finally:
                speaking.cancel()
            return socket.close_code

    def _hear(self, news: dict[str, str]) -> None:
        try:
            self._ticket.keep(news["key"])
        except UserError as error:
            self._tried(str(error))
        self._joined = news["friend"] == protocol.HERE
        self.status = "joined to your friend" if self._joined else "waiting for your friend"
        self._tried()

    async def _speak(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        with contextlib.suppress(ConnectionError):
            while not self._closed:
                data = drain(self._outgoing)
                for start in range(0, len(data), protocol.MOST_MESSAGE):
                    await socket.send_bytes(data[start : start + protocol.MOST_MESSAGE])
                await asyncio.sleep(SEND_SECONDS)
        await socket.close()
