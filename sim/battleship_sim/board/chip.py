"""The chip inside a unit's process: its virtual clock, pins, UART and flash.

Time passes only when the program sleeps or uses hardware. When the step that the desk
allowed is used up, the program is held right there until the next.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Callable

from battleship_sim.board.flash import Flash
from battleship_sim.board.messages import Boot, Report, Step
from battleship_sim.worker import Channel

TICKS_AT_POWER_ON = 0x1FFF0000
TICKS_PERIOD = 1 << 29
CALL_MS = 0.05  # what any look at the hardware costs, so that a polling loop moves time on
STUCK_SECONDS = 2.0  # of processor time, without a look at the hardware

_real_sleep = time.sleep


class Chip:
    """The state that the stand-in hardware modules share."""

    def __init__(self, channel: Channel, boot: Boot) -> None:
        self.wiring = boot.wiring
        self.uid = boot.uid
        self.now = boot.uptime
        self.flash = Flash(boot.nvm)
        self.flash.fate = lambda: 0.5 if self.step.tear else None
        self.report = Report()
        self.claimed: set[str] = set()
        self.on_receive: Callable[[bytes], None] = lambda _data: None
        self.key_scanners: list[Callable[[], None]] = []
        self.background: Callable[[], None] = lambda: None
        self._channel = channel
        self._reported = (0, 0)  # flash writes and erases
        self._lock = threading.RLock()
        self._looks = 0
        self._between_steps = False
        self.step: Step = channel.receive()
        threading.Thread(target=self._watch, daemon=True).start()

    def ticks_ms(self) -> int:
        """Stand in for `supervisor.ticks_ms`, which wraps 65 seconds after power-on."""
        self.spend(CALL_MS)
        return (int(self.now) + TICKS_AT_POWER_ON) % TICKS_PERIOD

    def sleep(self, seconds: float) -> None:
        """Stand in for `time.sleep`."""
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self.spend(max(CALL_MS, round(seconds * 1000)))

    def spend(self, milliseconds: float) -> None:
        """Let time pass."""
        with self._lock:
            if self._between_steps:  # scanning keys and refreshing the OLED take no time
                return
            self._looks += 1
            until = self.now + milliseconds
            while until >= self.step.until:
                self.now = max(self.now, self.step.until)
                self.end_step()
            self.now = max(self.now, until)

    def end_step(self) -> None:
        """Report to the desk, and wait for leave to go on."""
        self._between_steps = True
        self.background()
        report, self.report = self.report, Report()
        writes, erases = self._reported
        if self.flash.writes != writes:
            report.nvm, report.erases = bytes(self.flash.contents), self.flash.erases - erases
        self._reported = (self.flash.writes, self.flash.erases)
        self._channel.send(report)
        self.step = self._channel.receive()
        self.on_receive(self.step.received)
        for scan in self.key_scanners:
            scan()
        self._between_steps = False

    def claim(self, pin: str) -> None:
        """Take a pin for one use."""
        if pin in self.claimed:
            raise ValueError(f"{pin} in use")
        self.claimed.add(pin)

    def grounded(self, pin: str) -> bool:
        """Tell whether a button is holding a pin low."""
        return any(self.wiring.pins[button] == pin for button in self.step.buttons)

    def _watch(self) -> None:
        """Keep the desk going while a program spins, as in `while True: pass`."""
        looks, since = -1, 0.0
        while True:
            if looks != self._looks:
                looks, since = self._looks, time.process_time()
            if time.process_time() - since < STUCK_SECONDS:
                _real_sleep(0.1)
            elif self._lock.acquire(timeout=0.1):
                self.now = self.step.until
                self.end_step()
                self._lock.release()
