"""Runs `battleship serve` on loopback, as a process of its own."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from unittest import mock

from battleship_sim.web.served import kept_page


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """Serves a page that is built already, from a cache in `folder`. Use it in a `with`."""

    def __init__(self, page, folder):
        self.port = free_port()
        self.address = f"http://127.0.0.1:{self.port}/"
        self._environment = {**os.environ, "BATTLESHIP_CACHE": str(Path(folder).absolute())}
        self._environment["PYTHONUTF8"] = "1"
        with mock.patch.dict(os.environ, self._environment):
            kept_page().parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(page, kept_page())

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_details):
        self.kill()

    def start(self):
        command = [sys.executable, "-m", "battleship_sim", "serve", "--listen", str(self.port)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, encoding="utf-8", env=self._environment
        )
        self.welcome = ""
        while "Ctrl+C" not in self.welcome:
            line = self.process.stdout.readline()
            assert line, "the server has stopped"
            self.welcome += line

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
