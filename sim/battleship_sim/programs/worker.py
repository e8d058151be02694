"""A child process that trades pickled messages with its parent, and never outlives it."""

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

WAKE_SECONDS = 0.2  # Windows delivers no Ctrl-C during a wait
EXIT_SECONDS = 5


class WorkerGoneError(Exception):
    """The child process has ended."""


class Channel:
    """One end of the conversation. A thread does the reading, so that waits can time out."""

    def __init__(
        self, incoming: IO[bytes], outgoing: IO[bytes], on_end: Callable[[], None]
    ) -> None:
        self._outgoing = outgoing
        self._inbox: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, args=(incoming, on_end), daemon=True)
        self._reader.start()

    def send(self, message: object) -> None:
        """Send a message. If the other end has gone, the next `receive` says so."""
        data = pickle.dumps(message)
        with contextlib.suppress(OSError, ValueError):
            self._outgoing.write(len(data).to_bytes(4, "big") + data)
            self._outgoing.flush()

    def receive(self, timeout: float | None = None) -> Any:
        """Give the next message, or None if none comes in time."""
        data = None
        while data is None:
            with contextlib.suppress(queue.Empty):
                data = self._inbox.get(timeout=timeout or WAKE_SECONDS)
            if data is None and timeout:
                return None
        if not data:
            self._inbox.put(data)
            raise WorkerGoneError
        return pickle.loads(data)  # here, because it may import, which the thread must not

    def _read(self, incoming: IO[bytes], on_end: Callable[[], None]) -> None:
        with incoming, contextlib.suppress(OSError):
            while size := int.from_bytes(incoming.read(4), "big"):
                data = incoming.read(size)
                if len(data) == size:
                    self._inbox.put(data)
        on_end()
        self._inbox.put(b"")


class Worker(Channel):
    """Runs `serve(channel)` in a new Python. The function must be one that can be pickled."""

    def __init__(self, serve: Callable[[Channel], None], folder: Path) -> None:
        # The folder is taken off sys.path, so a file there called random.py hides nothing.
        start = "import sys; sys.path[:] = filter(None, sys.path)"
        program = f"{start}; from {__name__} import work; work()"
        self.process = subprocess.Popen(
            [sys.executable, "-c", program],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=folder,
            env={**os.environ, "PYTHONHASHSEED": "0"},
            # Ctrl-C is for the parent, which then stops its children. Windows has its own flag.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self.process.stdin
        assert self.process.stdout
        super().__init__(self.process.stdout, self.process.stdin, lambda: None)
        self.send(serve)

    def stop(self) -> None:
        """End the process at once, like a power cut, and wait until it has let go of its folder.

        On Windows, a venv's Python is a launcher for the real one. That ends when its input
        does, and is gone when its output closes.
        """
        self.process.kill()
        self.process.wait()
        with contextlib.suppress(OSError):
            self._outgoing.close()
        self._reader.join(EXIT_SECONDS)


def work() -> None:
    """In the child: take over the standard streams, so that no `print` can, and serve."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    channel = Channel(incoming, outgoing, lambda: os._exit(0))
    channel.receive()(channel)
