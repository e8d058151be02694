"""Whole units on fake hardware, in this process: quick, and open to inspection.

It speaks the script language, so it is worked with the same Driver as the simulator.
"""

from battleship import memory
from battleship.app import App
from battleship.device.buttons import NAMES
from battleship.stages import WIZARD, Stages
from battleship_sim.board.flash import Flash, PowerCut
from battleship_sim.board.lettering import Reading
from battleship_sim.desk.pilot import route
from support.driver import Driver, by_square
from support.fakes import Event, Restart, power_up

TICK_MS = 10
FIRST_TICK = 0x1FFF0000


class TableUnit:
    def __init__(self, number, console, settings):
        self.unit_id = bytes([9 - number]) * 4  # so that unit 1 is player 1
        self.flash = Flash()
        self.console = console
        self.settings = settings
        self.app = None
        self.restart_ms = 0  # how long it is deaf and dumb at a change of stage
        self.restarts = 0
        self._back_in = 0

    def power_on(self):
        self._start(FIRST_TICK, restarted=False)

    def _start(self, now, restarted):
        self.hardware, settings, journal = power_up(
            self.flash, self.settings, self.unit_id, now, restarted
        )
        self.stages = Stages(self.hardware, settings, journal)
        self._open_stage()

    def _open_stage(self):
        """The wizard waits for its answers, so a table cannot run it. The unit is left off."""
        self._back_in = 0
        self.app = None
        if self.stages.current != WIZARD:
            self.app = App(self.stages, self.hardware.open_leds(), self.console.append)

    def _change_stage(self):
        try:
            self.stages.change(self.app.next_stage)
        except Restart:
            memory.release(*memory.ONE_STAGE)
            self.restarts += 1
            self._back_in = self.restart_ms + TICK_MS
        else:
            self._open_stage()

    def switch_on(self):
        """Power on, which may itself be cut short."""
        try:
            self.power_on()
        except PowerCut:
            self.app = None

    def reading(self):
        return Reading(self.hardware.words()[0], self.hardware.lines())

    def tick(self):
        if not self.app:
            return b""
        hardware = self.hardware
        hardware.time = (hardware.time + TICK_MS) % 2**29
        try:
            if not self._back_in:
                self._play()
            if self._back_in:
                self._back_in -= TICK_MS
                if not self._back_in:
                    self._start(hardware.time, restarted=True)
        except PowerCut:
            self.app = None
            return b""
        sent, hardware.uart.sent = hardware.uart.sent, b""
        return sent

    def _play(self):
        for _ in range(4):
            more = self.app.tick(self.hardware.time)
            if getattr(self.app, "next_stage", None) is not None:  # old firmware has no stages
                self._change_stage()
                return
            if not more:
                return


class Table(Driver):
    def __init__(self, units=1, **settings):
        super().__init__(None, units)
        self.unit = {n: TableUnit(n, self.console[n], settings) for n in self.units}
        self.edition = settings.get("edition", self.edition)
        self.cable = "on"
        self.plugged = (1, 2)  # the units at its ends
        self.carry = lambda data: data
        self.wire = b""  # all that crossed the cable
        self.each_tick = None
        for unit in self.unit.values():
            unit.power_on()
        self.wait(300)

    def app(self, unit=1):
        return self.unit[unit].app

    def session(self, unit=1):
        return self.app(unit).session

    def saved(self, unit=1):
        return self.session(unit).saved

    def game(self, unit=1):
        return self.saved(unit).log.game

    def fleet(self, unit=1):
        return self.saved(unit).fleet(self.saved(unit).seat)

    def restart(self, unit=1):
        self.unit[unit].power_on()
        self.wait(300)

    def wait(self, ms):
        for _ in range(ms // TICK_MS):
            self.now += TICK_MS
            sent = {n: unit.tick() for n, unit in self.unit.items()}
            for n, unit in self.unit.items():
                other = sum(self.plugged) - n if n in self.plugged else None
                data = self.carry(sent.get({"on": other, "loop": n}.get(self.cable), b""))
                if data:
                    self.wire += data
                    unit.hardware.uart.take(data)
            if self.each_tick:
                self.each_tick()

    def do(self, command):
        name, unit, button, *ms = command.split()
        assert name == "press"
        for pressed, wait in ((True, int(ms[0]) if ms else 30), (False, 30)):
            hardware = self.unit[int(unit)].hardware
            hardware.keys.queue.append(Event(NAMES.index(button), pressed, hardware.time))
            self.wait(wait)

    def reading(self, unit):
        return self.unit[unit].reading() if self.app(unit) else Reading("", ())

    def grid(self, unit, name):
        return by_square(self.unit[unit].hardware.strips[name == "target"].colours())

    def to_battle(self, mode="Play linked"):
        """Go from the menu to the first turn."""
        if mode == "Open table":
            self.choose(1, "Pass and play")
            self.choose(1, mode)
        self.play(mode, until=lambda: all("To sink" in self.text(unit) for unit in self.units))
        return self

    def shooter(self):
        """Wait until it is somebody's turn, and give their unit."""
        self.wait(2500)
        return next(unit for unit in self.units if "Your turn" in self.text(unit))

    def aim(self, unit, square):
        battle = self.app(unit).game_screen
        self.press(unit, route(battle.cursor, square, battle.game.waters.size))

    def fire(self, unit, square):
        self.aim(unit, square)
        self.press(unit, "a")
        self.skip(unit)
        self.wait(140)

    def skip(self, unit):
        """Cut short a shot's flight, if there is one."""
        if self.app(unit) and "A: skip" in self.text(unit):
            self.press(unit, "a")
