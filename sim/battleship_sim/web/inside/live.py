"""Runs one unit in real time, and tells the page what can be seen of it.

Each unit has a worker to itself and keeps its own time, as real ones do. The page carries the
cable's bytes between them.
"""

import contextlib
import shutil
from collections import deque
from pathlib import Path

from battleship.computer import BOTS_FOLDER
from battleship.settings import chosen
from battleship.settings.values import Settings
from battleship.storage.journal import Journal
from battleship_sim import firmware
from battleship_sim.board.flash import BLANK, SIZE, UID_SIZE
from battleship_sim.board.lettering import UNKNOWN
from battleship_sim.board.messages import Report, Step
from battleship_sim.board.power import run
from battleship_sim.board.wiring import GRIDS, Rgb
from battleship_sim.desk.unit import TAP_MS, Build, Unit
from battleship_sim.desk.views.colour import as_seen
from battleship_sim.desk.views.cover import Cover
from battleship_sim.desk.views.pointer import point_at
from battleship_sim.web.inside.page import Message, Page, remarks, write_program

STEP_MS = 10
TAP_STEPS = TAP_MS // STEP_MS  # between the moves of buttons, or quick taps would pass for chatter
DEAF_MS = 15  # the longest that a unit goes without a look at the page's orders
# Waking costs more than a step does. So a game that is left alone runs on ahead while it has
# nothing to show, and sleeps that off in one go. A pupil's program may be timing something.
DOZE_MS, DOZE_AFTER_STEPS = 200, 100
DOZING_STEPS = 5  # taken as one, once that many have shown nothing
LONGEST_CATCH_UP_MS = 100
COVER_STEPS = 10  # between looks through a cover, which lets some colours through after a while
MOST_CONSOLE = 20_000  # letters in one step
MOST_RECEIVED = 4096  # bytes in one step


class LiveUnit:
    """Carries out one `run` order, in an empty folder that serves as the drive."""

    def __init__(self, page: Page, order: Message, drive: Path) -> None:
        self._page = page
        self._speed = order["speed"]
        self._unit = Unit(1, _fill_drive(drive, order))
        with contextlib.suppress(ValueError):
            save = bytes.fromhex(order["save"])
            if len(save) == SIZE + UID_SIZE:
                self._unit.nvm, self._unit.uid = save[:SIZE], save[SIZE:]
        if order["bot"]:
            self._unit.nvm = _nvm_with_level(order["bot"]["name"])
        self._unit.wiring.leds = self._unit.settings().led_kind  # the rest of the wiring is fixed
        self._presses: deque[Message] = deque()
        self._cover = Cover() if order["covered"] else None
        self._own = bool(order["program"])
        self._shown: dict[str, object] = {}
        self._may_doze = not self._own and self._speed == 1
        self._steps = self._disturbed = self._changed = 0  # the last two are steps too
        self._pressed = -TAP_STEPS
        self._began = self._listened = page.clock()
        self._stopped = False

    def run(self) -> None:
        """Run until the program ends, or the page says stop."""
        lacks = []
        if self._own:
            from battleship_sim.programs.gathering import warnings_for  # the game opens sooner so

            lacks = remarks(warnings_for(self._unit.build.code))
        self._page.post({"kind": "sight", "steps": 0, "lacks": lacks})
        run(self._unit.boot(), self._between_steps)

    def _between_steps(self, report: Report) -> Step | None:
        unit = self._unit
        sight = self._see(report)
        dozing = self._may_doze and self._steps - self._disturbed > DOZE_AFTER_STEPS
        dozing = dozing and not (unit.held or unit.pitch or unit.tapping)
        showing = bool(sight.keys() - {"sent"} if dozing else sight)
        if showing:
            self._changed = self._steps
        self._keep_time(0 if showing else DOZE_MS if dozing else DEAF_MS)
        if sight:
            self._page.post({"kind": "sight", "steps": self._steps, **sight})
        if self._stopped or report.ended:
            return None
        if self._presses and self._steps >= self._pressed + TAP_STEPS:
            press, self._pressed = self._presses.popleft(), self._steps
            (unit.held.add if press["down"] else unit.held.discard)(press["button"])
        still = self._steps - max(self._changed, self._disturbed) >= DOZING_STEPS
        self._steps += DOZING_STEPS if dozing and still else 1
        return unit.step(self._steps * STEP_MS)

    def _see(self, report: Report) -> Message:
        """Describe whatever has changed."""
        unit = self._unit
        sight: Message = {}
        if report.console:
            sight["console"], report.console = report.console[-MOST_CONSOLE:], ""
        unit.take(report)
        if report.sent:
            sight["sent"] = report.sent.hex()
        covers_turn = self._cover and self._is_new("look", self._steps // COVER_STEPS)
        if self._is_new("frames", (dict(unit.frames), self._cover)) or covers_turn:
            sight |= self._lights()
        if report.i2c:
            sight["oled"], sight["dim"] = unit.oled.pages.hex(), unit.oled.contrast < 64
            sight["words"] = str(unit.read()).replace(UNKNOWN, "")
        if report.nvm is not None:
            sight["save"] = (unit.nvm + unit.uid).hex()
        if report.fault:
            sight["error"], sight["line"] = str(report.fault), report.fault.line
        states = {"pitch": unit.pitch, "edition": unit.edition, "down": sorted(unit.buttons_down)}
        return sight | {name: state for name, state in states.items() if self._is_new(name, state)}

    def _lights(self) -> Message:
        """Give each grid as numbers into a list of LED colours, and how those look to an eye."""
        pictures = {grid: self._unit.squares(grid) for grid in GRIDS}
        if self._cover:
            pictures["own"] = self._cover.over(pictures["own"], self._steps * STEP_MS)
        if not self._is_new("pictures", pictures):
            return {}
        colours: dict[Rgb, int] = {}
        grids = {
            grid: [colours.setdefault(rgb, len(colours)) for rgb in picture]
            for grid, picture in pictures.items()
        }
        return {"lights": {**grids, "colours": list(colours), "seen": list(map(as_seen, colours))}}

    def _is_new(self, name: str, state: object) -> bool:
        before, self._shown[name] = self._shown.get(name), state
        return before != state

    def _keep_time(self, most_lead: float) -> None:
        """Wait until real time has caught up, so that what is shown next is shown on time."""
        lead = self._lead()
        if lead < -LONGEST_CATCH_UP_MS:  # a slow computer gets a slow game, not a jumpy one
            self._began -= lead + LONGEST_CATCH_UP_MS
        deaf = (self._page.clock() - self._listened) * self._speed
        if not most_lead or lead >= most_lead or deaf > DEAF_MS:
            self._listen(lead)
            while not self._stopped and (lead := self._lead()) >= 1:
                self._listen(lead)

    def _lead(self) -> float:
        return float(self._began + self._steps * STEP_MS / self._speed - self._page.clock())

    def _listen(self, milliseconds: float) -> None:
        unit = self._unit
        for order in self._page.wait(max(0, milliseconds)):
            self._disturbed = self._steps
            self._began -= max(0, self._lead() - DEAF_MS - STEP_MS)  # a doze ends at once
            if order["kind"] == "cable":
                unit.received = (unit.received + bytes.fromhex(order["bytes"]))[:MOST_RECEIVED]
            elif order["kind"] == "button":
                self._presses.append(order)
            elif order["kind"] == "point":
                point_at(unit, order["grid"], order["across"], order["down"])
            elif order["kind"] == "cover":
                self._cover = Cover() if order["covered"] else None
            elif order["kind"] == "stop":
                self._stopped = True
        self._listened = self._page.clock()


def _nvm_with_level(level: str) -> bytes:
    nvm, settings = bytearray(BLANK), Settings({})
    settings.level = level
    chosen.save(settings, Journal(nvm))
    return bytes(nvm)


def _fill_drive(drive: Path, order: Message) -> Build:
    shutil.copyfile(firmware.ROOT / "settings.toml", drive / "settings.toml")
    if order["bot"]:
        (drive / BOTS_FOLDER).mkdir()
        write_program(order["bot"], drive / BOTS_FOLDER)
    return (
        Build(drive, write_program(order["program"], drive)) if order["program"] else Build(drive)
    )
