"""Python's `asyncio` on the simulated clock, with the few names that Adafruit's library adds."""

import functools
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any

from battleship_sim.board.chip import Chip
from battleship_sim.programs.patches import Patches

IDLE_SECONDS = 1  # the sleep when no task waits for a time


def stand_in_for_asyncio(chip: Chip, patches: Patches) -> ModuleType:
    """Make a module that loads the real one only when it is used, since that is slow."""

    @functools.cache
    def real() -> Any:
        with patches.lifted():
            return import_module("asyncio")

    @functools.cache
    def loop() -> Any:
        made = real().BaseEventLoop()
        made._selector = SimpleNamespace(select=wait)
        made._process_events = made._write_to_self = lambda *_events: None
        made.set_exception_handler(complain)
        # A web page has a loop of its own running, which this one must not see.
        made._check_running = lambda: None
        return made

    def wait(seconds: float | None) -> None:
        chip.sleep(IDLE_SECONDS if seconds is None else seconds)

    def complain(_loop: object, context: dict[str, Any]) -> None:
        if chip.on and "exception" in context:
            print(f"Task exception wasn't retrieved: {context['exception']!r}")

    def run(main: Any) -> Any:
        outer = real()._get_running_loop()
        try:
            return loop().run_until_complete(main)
        finally:
            real()._set_running_loop(outer)

    def find(name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(real(), name)

    module = ModuleType("asyncio")
    vars(module).update(
        __getattr__=find,
        run=run,
        get_event_loop=loop,
        new_event_loop=loop,
        create_task=lambda coroutine, **options: loop().create_task(coroutine, **options),
        sleep_ms=lambda milliseconds: real().sleep(milliseconds / 1000),
    )
    return module
