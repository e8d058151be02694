"""Runs one unit in real time, and tells the page what can be seen of it.

Each unit has a worker to itself and keeps its own time, as real ones do. The page carries the
cable's bytes between them.
"""

import ast
import contextlib
import shutil
import sys
from collections import deque
from importlib import import_module
from pathlib import Path

from battleship.computer import BOTS_FOLDER
from battleship.settings import chosen
from battleship.storage.journal import Journal
from battleship_sim import firmware
from battleship_sim.board.chip import Chip
from battleship_sim.board.flash import SIZE, UID_SIZE
from battleship_sim.board.lettering import UNKNOWN
from battleship_sim.board.messages import Report, Step
from battleship_sim.board.power import run
from battleship_sim.board.wiring import GRIDS, Rgb
from battleship_sim.desk.pilot import cursor_square
from battleship_sim.desk.unit import TAP_MS, Build, Unit
from battleship_sim.desk.views.colour import as_seen
from battleship_sim.desk.views.cover import Cover
from battleship_sim.desk.views.pointer import point_at
from battleship_sim.desk.views.signs import grid_in_play
from battleship_sim.programs.diagnosis import diagnose
from battleship_sim.programs.fault import Fault
from battleship_sim.programs.loading import read_program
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
# A program may go from a print or a light straight into a long calculation, and not end its step.
# So those are shown at once, but for a flood of them.
MOST_AT_ONCE, MORE_EACH_STEP = 1000, 0.2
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
        self._bot = order["bot"] and drive / BOTS_FOLDER / order["bot"]["name"]
        if self._bot:
            self._choose_level(self._bot.name)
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
        self._at_once: float = MOST_AT_ONCE

    def run(self) -> None:
        """Run until the program ends, or the page says stop."""
        lacks = []
        if self._own or self._bot:
            from battleship_sim.programs.gathering import warnings_for  # the game opens sooner so

            lacks = remarks(warnings_for(self._theirs), self._theirs)
        self._page.post({"kind": "sight", "steps": 0, "lacks": lacks})
        run(self._unit.boot(), self._between_steps, self._on_start)

    @property
    def _theirs(self) -> Path:
        return Path(self._bot or self._unit.build.code)

    def _choose_level(self, level: str) -> None:
        nvm, settings = bytearray(self._unit.nvm), self._unit.settings()
        settings.level = level
        chosen.save(settings, Journal(nvm))
        self._unit.nvm = bytes(nvm)

    def _on_start(self, chip: Chip) -> None:
        def show_at_once() -> None:
            if self._at_once >= 1 and (self._own or chip.report.console):
                self._at_once -= 1
                report = chip.report
                early = Report(frames=report.frames, i2c=report.i2c, console=report.console)
                report.frames, report.i2c, report.console = [], [], ""
                if sight := self._see(early):
                    self._page.post({"kind": "sight", "steps": self._steps, **sight})

        def bot_failed(_failure: Exception, words: str) -> None:
            chip.report.fault = _fault_of_bot(self._theirs, words)

        if self._own or self._bot:
            chip.on_output = show_at_once
        if self._bot:  # the game catches a bot's error, and gives its line only to the OLED
            import_module("battleship.computer").BotError.__init__ = bot_failed

    def _between_steps(self, report: Report) -> Step | None:
        unit = self._unit
        self._at_once = min(MOST_AT_ONCE, self._at_once + MORE_EACH_STEP)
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
        if not self._own and ("lights" in sight or "oled" in sight):
            large = grid_in_play(unit, cursor_square(unit.read(), unit.edition))
            if large and self._is_new("large", large):
                sight["large"] = large
        if report.nvm is not None:
            sight["save"] = (unit.nvm + unit.uid).hex()
        if report.fault:
            [sight["error"]] = remarks([report.fault], self._theirs)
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
                point_at(unit, order["place"], order["across"], order["down"])
            elif order["kind"] == "cover":
                self._cover = Cover() if order["covered"] else None
            elif order["kind"] == "stop":
                self._stopped = True
        self._listened = self._page.clock()


def _fault_of_bot(bot: Path, words: str) -> Fault:
    """Give the error that is being handled. With none, `words` are about what the bot returned."""
    if error := sys.exc_info()[1]:
        return diagnose(error, Path(BOTS_FOLDER, bot.name))  # as the game opened it
    functions = (n for n in ast.parse(read_program(bot)).body if isinstance(n, ast.FunctionDef))
    line = next((node.lineno for node in functions if node.name == "choose_shot"), 1)
    return Fault(bot.name, line, words.partition(": ")[2])


def _fill_drive(drive: Path, order: Message) -> Build:
    shutil.copyfile(firmware.ROOT / "settings.toml", drive / "settings.toml")
    if order["bot"]:
        write_program(order["bot"], drive / BOTS_FOLDER)
    return (
        Build(drive, write_program(order["program"], drive)) if order["program"] else Build(drive)
    )
