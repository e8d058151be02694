"""A worker's main loop. worker.js imports this, takes its snapshot, and then calls `serve`."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from battleship_sim.board.blinka import load_blinka
from battleship_sim.errors import UserError
from battleship_sim.web.inside.live import LiveUnit
from battleship_sim.web.inside.page import GIVEN, Message, Page, Wait

# A slip like `random.choice = 3` must not last into the next run.
SHARED_MODULES = ("builtins", "collections", "json", "math", "os", "random", "struct", "time")
NUDGES = ("button", "point", "cable", "cover", "stop", "reply")
# Each other job is a function of that name in one of these, imported only when it is needed.
JOBS = {"check": "judging", "measure": "judging", "board": "boards"}
JOBS |= {"read": "files", "pack": "files", "borrow": "files", "watch": "watching"}
JOBS |= {"tournament": "hosting", "seat": "hosting"}
JOBS |= {"sort": "teaching", "roll": "teaching", "csv": "teaching"}


def prepare() -> None:
    """Do the slow work that is the same for every worker."""
    load_blinka()
    sys.dont_write_bytecode = False  # the firmware is imported afresh for each run


def serve(wait: Wait, post: Callable[[str], None]) -> None:
    """Carry out orders for ever."""
    page = Page(wait, post)
    while True:
        for order in page.wait(None):
            if order["kind"] not in NUDGES:  # which may come after its unit has stopped
                page.post({"kind": "done", "result": obey(page, order)})


def obey(page: Page, order: Message) -> object:
    """Carry out one order in a folder of its own, and give its result or a `Refusal`."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, _modules_restored():
        if order["kind"] == "run":
            LiveUnit(page, order, Path(folder)).run()
            return None
        job = getattr(import_module(f"{__package__}.{JOBS[order['kind']]}"), order["kind"])
        try:
            return job(page, order, Path(folder))
        except UserError as error:
            return {"refused": str(error).replace(f"{GIVEN}/", "").replace(f"{folder}/", "")}


@contextmanager
def _modules_restored() -> Iterator[None]:
    namespaces = [vars(import_module(name)) for name in SHARED_MODULES]
    copies = [namespace.copy() for namespace in namespaces]
    try:
        yield
    finally:
        for namespace, copy in zip(namespaces, copies, strict=True):
            namespace.update(copy)
