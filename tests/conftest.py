import gc
import os
import random
import sys

import pytest
from hypothesis import settings

from battleship_sim.cli import main

os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
sys.dont_write_bytecode = False  # the firmware imports its screens again and again
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Leave all but the first case of a `sampled` test to the exhaustive run."""
    seen = set()
    for item in items:
        if item.get_closest_marker("sampled"):
            if item.function in seen:
                item.add_marker(pytest.mark.exhaustive)
            seen.add(item.function)
    gc.freeze()  # or every collection of garbage would go through all the tests


@pytest.fixture(autouse=True)
def _isolated(monkeypatch, tmp_path):
    """Seed every source of chance, and keep each test away from the user's files."""
    random.seed(1)
    monkeypatch.setattr(os, "urandom", random.Random(2).randbytes)
    monkeypatch.setenv("BATTLESHIP_DATA", str(tmp_path / ".data"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def battleship(capsys):
    """Run the command in this process, and give its status, output and errors."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return (status, *capsys.readouterr())

    return run
