"""The simulated chip: its virtual clock, pins, UART and flash.

Time passes only when the program sleeps or uses hardware. When the step that the host
allowed is used up, the program is held right there until the next.
"""

import threading
from collections.abc import Callable

from battleship_sim.board.arguments import at_least, number
from battleship_sim.board.contacts import Contacts
from battleship_sim.board.flash import Flash
from battleship_sim.board.messages import Boot, Report, Step

TICKS_AT_POWER_ON = 0x1FFF0000
TICKS_PERIOD = 1 << 29
CALL_MS = 0.05  # what any look at the hardware costs, so that a polling loop moves time on
SPIN_PASSES, SPIN_MS = 5000, 10  # what a loop costs that never looks at the hardware

Host = Callable[[Report], Step | None]


class SwitchOff(BaseException):
    """The host has switched the unit off."""


class Chip:
    """The state that the stand-in hardware modules share."""

    def __init__(self, boot: Boot, host: Host) -> None:
        self.wiring = boot.wiring
        self.uid = boot.uid
        self.now = boot.uptime
        self.flash = Flash(boot.nvm)
        self.flash.fate = lambda: 0.5 if self.step.tear else None
        self.report = Report()
        self.contacts = Contacts(boot.seed or boot.uid.hex(), self.now)
        self.reset(boot.displayed)
        self.step: Step = Step(self.now)
        self.on = True
        self.host_error: BaseException | None = None
        self.looks = 0  # at the hardware
        self.lock = threading.RLock()  # for a host that ends steps from a thread
        self.on_output: Callable[[], None] = lambda: None  # for a host that will not wait for it
        self._host = host
        self._reported = (0, 0)  # flash writes and erases
        self._passes = 0
        self._between_steps = False

    def reset(self, displayed: frozenset[str]) -> None:
        """Let go of all that a program had opened, but for what its display holds."""
        self.claimed = set(displayed)  # pins and peripherals
        self.displayed = self.left_over = displayed  # the latter belong to no object any more
        self.at_rest: Callable[[], None] = lambda: None  # may raise, as no part is half way through
        self.pwm: dict[int, tuple[int, bool]] = {}  # each channel's frequency, and if it varies
        self.on_receive: Callable[[bytes], None] = lambda _data: None
        self.key_scanners: list[Callable[[bool], object]] = []
        self.background: Callable[[], None] = lambda: None

    def free_left_over(self) -> None:
        """Let go of what the last run's display holds."""
        self.claimed, self.left_over = self.claimed - self.left_over, frozenset()

    def ticks_ms(self) -> int:
        """Stand in for `supervisor.ticks_ms`, which wraps 65 seconds after power-on."""
        self.spend(CALL_MS)
        return self.ticks(self.now)

    def ticks(self, time: float) -> int:
        """Give what that count is at some time."""
        return (int(time) + TICKS_AT_POWER_ON) % TICKS_PERIOD

    def sleep(self, seconds: float) -> None:
        """Stand in for `time.sleep`."""
        at_least("seconds", number(seconds), 0)
        for left in range(round(seconds * 1000), 0, -1000) or [0]:
            self.spend(max(CALL_MS, min(left, 1000)))
            self.at_rest()

    def spend(self, milliseconds: float) -> None:
        """Let time pass."""
        with self.lock:
            if not self.on:
                raise SwitchOff
            if self._between_steps:  # scanning keys and refreshing the OLED take no time
                return
            self.looks += 1
            self._passes = 0
            until = self.now + milliseconds
            while until >= self.step.until:
                self.now = max(self.now, self.step.until)
                self.end_step()
            self.now = max(self.now, until)
            self._scan_keys(afresh=False)

    def loop_passed(self) -> None:
        """Note a pass of a loop, so that time goes on, and the power can go off, in any loop."""
        self._passes += 1
        if self._passes >= SPIN_PASSES or not self.on:
            self.spend(SPIN_MS)
        self.at_rest()

    def finish(self) -> None:
        """Make the last report. As on a board, the LEDs keep their light and the piezo stops."""
        with self.lock:
            if self.on:
                self.report.ended, self.report.pitch = True, 0
                self.end_step()

    def end_step(self) -> None:
        """Report to the host, and wait for leave to go on."""
        self._between_steps = True
        self.background()
        report, self.report = self.report, Report()
        writes, erases = self._reported
        if self.flash.writes != writes:
            report.nvm, report.erases = bytes(self.flash.contents), self.flash.erases - erases
        self._reported = (self.flash.writes, self.flash.erases)
        report.now, report.displayed = self.now, self.displayed & self.claimed
        try:
            step = self._host(report)
        except BaseException as error:  # which the program must not be able to catch
            step, self.host_error = None, error
        if step is None or report.ended:
            self.on = False
            raise SwitchOff
        self.step = step
        self._scan_keys(afresh=False)
        self.contacts.move(step.buttons, self.now)
        self.on_receive(self.step.received)
        self._scan_keys(afresh=True)
        self._between_steps = False

    def _scan_keys(self, afresh: bool) -> None:
        for scan in self.key_scanners:
            scan(afresh)
