"""A desk driven by one command a line, each answered by a line of JSON. See docs/simulator.md."""

import inspect
import json
from collections.abc import Callable
from typing import Any, TextIO

from battleship.device.buttons import NAMES
from battleship_sim.board.wiring import GRIDS
from battleship_sim.desk.desk import Desk
from battleship_sim.desk.unit import Unit
from battleship_sim.errors import UserError, need

Reply = dict[str, Any]
COMMANDS = (
    *("wait", "press", "hold", "release", "power", "tear", "cable", "noise"),
    *("look", "text", "stats", "picture"),
)
PRESS_MS = 60
LONGEST_LINE = 10_000


def run_script(desk: Desk, commands: TextIO) -> None:
    """Answer each command on standard output."""
    script = Script(desk)
    for number, line in enumerate(iter(lambda: commands.readline(LONGEST_LINE + 1), ""), 1):
        try:
            if len(line.rstrip("\n")) > LONGEST_LINE:
                raise UserError(f"it is over {LONGEST_LINE:,} characters long")
            reply = script.ask(line)
        except UserError as error:
            raise UserError(f"line {number}: {error}") from None
        if reply:
            print(json.dumps(reply, separators=(",", ":")), flush=True)


class Script:
    """Each command is the method of that name, and takes its words as they were typed."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def ask(self, line: str) -> Reply:
        """Carry out one line. A blank line or a comment gets an empty reply."""
        name, *words = line.lstrip("\ufeff").split("#")[0].split() or [""]
        if not name:
            return {}
        command: Callable[..., Reply | None] = getattr(self, _one_of(name, COMMANDS))
        try:
            inspect.signature(command).bind(*words)
        except TypeError:
            usage = " ".join(inspect.signature(command).parameters).upper()
            raise UserError(f"expected: {name} {usage}") from None
        reply = {**(command(*words) or {}), "ms": self.desk.now}
        printed = [unit.take_lines() for unit in self.desk.units]
        return {**reply, "console": printed} if any(printed) else reply

    def wait(self, ms: str) -> None:
        """Let time pass."""
        run = self.desk.run_in_real_time if self.desk.port else self.desk.run
        run(round(_number(ms, 86_400_000)))

    def press(self, unit: str, button: str, ms: str = str(PRESS_MS)) -> Reply:
        """Hold a button, let go, and wait. Say how soon an LED changed."""
        handheld, start = self._unit(unit), self.desk.now
        handheld.changed_at = None
        self.hold(unit, button)
        self.wait(ms)
        self.release(unit, button)
        self.wait(str(PRESS_MS))
        changed_at: float | None = handheld.changed_at
        return {"led_ms": None if changed_at is None else round(changed_at - start, 1)}

    def hold(self, unit: str, button: str) -> None:
        """Press a button until further notice."""
        self._unit(unit).held.add(_one_of(button.lower(), NAMES))

    def release(self, unit: str, button: str) -> None:
        """Let go of a button."""
        self._unit(unit).held.discard(_one_of(button.lower(), NAMES))

    def power(self, unit: str, state: str) -> None:
        """Switch a unit on or off."""
        if _one_of(state, ("on", "off")) == "on":
            self._unit(unit).power_on(self.desk.now)
        else:
            self._unit(unit).power_off()

    def tear(self, unit: str) -> None:
        """Make the power fail half-way through the next flash write."""
        if not self._unit(unit).powered:
            raise UserError(f"unit {unit} is off")
        self._unit(unit).tear = True

    def cable(self, state: str) -> None:
        """Plug the cable in, pull it out, or join each TX to its own RX."""
        self.desk.cable = _one_of(state, ("on", "off", "loop"))

    def noise(self, chance: str) -> None:
        """Set the chance that a byte on the cable has a bit flipped."""
        self.desk.noise = _number(chance, 1)

    def look(self, unit: str) -> Reply:
        """Give each pin's LEDs in wire order, and the OLED's bytes."""
        handheld = self._unit(unit)
        reply: Reply = {"powered": handheld.powered}
        wiring = handheld.wiring
        for grid in GRIDS:
            data = handheld.frames.get(wiring.pins[grid], bytes(3 * wiring.width * wiring.height))
            leds = zip(data[1::3], data[0::3], data[2::3], strict=False)
            reply[grid] = [bytes(rgb).hex() for rgb in leds]
        return {**reply, "oled": handheld.oled.pages.hex() if handheld.powered else ""}

    def text(self, unit: str) -> Reply:
        """Give the words on the OLED."""
        reading = self._unit(unit).read()
        return {"big": reading.big, "lines": reading.lines}

    def stats(self, unit: str) -> Reply:
        """Give a unit's counters."""
        return dict(self._unit(unit).stats)

    def picture(self, file: str) -> None:
        """Save a PNG of the desk."""
        need("a picture", "pygame")
        from battleship_sim.desk.views.scene import save_picture

        save_picture(self.desk, file)

    def _unit(self, number: str) -> Unit:
        for unit in self.desk.units:
            if str(unit.number) == number:
                return unit
        raise UserError(f"no unit {_quoted(number)}")


def _one_of(word: str, words: tuple[str, ...]) -> str:
    if word not in words:
        raise UserError(f"expected one of {', '.join(words)}, got {_quoted(word)}")
    return word


def _number(word: str, most: float) -> float:
    try:
        if 0 <= float(word) <= most:
            return float(word)
    except ValueError:
        pass
    raise UserError(f"expected a number from 0 to {most}, got {_quoted(word)}")


def _quoted(word: str) -> str:
    """Give no more of a word than it takes to find it."""
    return word if len(word) <= 40 else word[:40] + "..."
