"""How quickly a unit starts and answers, on the rig that keeps true time."""

import random
import statistics

from battleship.rules import parse_square
from battleship.rules.match import Match
from battleship.screens.drawing.effects import FLIGHT_MS
from battleship_sim.deploy.bundle import drive_files
from support.duel import Duel
from support.emulator import rig

BOOT_MS = 12_000


def report(name, value):
    print(f"{name:<52}{value}", flush=True)


def spread(values):
    return f"median {statistics.median(values):.0f} ms, worst {max(values):.0f} ms, n={len(values)}"


def restart(units, unit=1):
    """Switch off and on, and give the time to the whole menu."""
    units.do(f"power {unit} off")
    units.do(f"power {unit} on")
    started = units.now
    units.expect(unit, "Pass and play", BOOT_MS)
    return units.now - started


def longest_save():
    """Give the nvm of a unit that has played the longest possible game."""
    return bytes(Duel(Match(0), skill=0).run().nodes[0].flash.contents)


def planted(nvm):
    """Give the files that put a save into a blank unit as it first starts."""
    boot = b"from microcontroller import nvm\nif nvm[0] == 255:\n    import plant\n"
    plant = b"from microcontroller import nvm\nnvm[:] = %r\n" % nvm
    return {"boot.py": drive_files(source=True)["boot.py"] + boot, "plant.py": plant}


def feel(_flags):
    """Start-up, press to LED, and frames a second."""
    with rig() as units:
        units.expect(1, "Play computer", BOOT_MS)
        report("Power to menu", f"{restart(units):.0f} ms")
        report("Power to first light", f"{units.do('stats 1')['first_light_ms']} ms")
        units.play("Play computer", until=lambda: "Your turn" in units.text(1))
        units.wait(1500)
        dice, delays = random.Random(1), []
        for _ in range(100):
            units.wait(dice.randrange(40))
            delays.append(units.do("press 1 " + dice.choice(["up", "right"]))["led_ms"])
        report("Press to LED while aiming", spread(delays))
        units.do("hold 1 a")
        units.wait(FLIGHT_MS)  # a shell moves a whole square at a time, so time the ripple
        times, frames = [], units.do("stats 1")["frames"]
        for _ in range(650):
            units.wait(1)
            frames, before = units.do("stats 1")["frames"], frames
            times += [units.now] * (frames > before)
        gaps = [later - earlier for earlier, later in zip(times, times[1:])]
        report("Animation", f"{1000 / statistics.median(gaps):.0f} frames/s")


def resume(_flags):
    """Start-up with the longest possible game in the journal."""
    with rig(files=planted(longest_save())) as units:
        units.expect(1, "Play computer", BOOT_MS)
        menu = restart(units)
        report("Power to menu, longest game saved", f"{menu:.0f} ms")
        shown, second_item = units.now, units.reading(1).lines[2].strip()
        units.press(1, "down")
        units.expect(1, "> " + second_item)
        report("...and until the menu answers a press", f"{menu + units.now - shown:.0f} ms")


def flight_times(units):
    """Fire at the next square, and time it until the other unit's LEDs stir, and to the answer."""
    while not any("Your turn" in units.text(unit) for unit in (1, 2)):
        units.wait(100)
    unit = 1 if "Your turn" in units.text(1) else 2
    units.press(unit, "right")
    units.wait(300)
    square, calm = parse_square(units.reading(unit).big), units.grid(3 - unit, "own")
    units.do(f"hold {unit} a")
    started, times = units.now, []
    for shown in (
        lambda: units.grid(3 - unit, "own") != calm,
        lambda: units.grid(unit, "target")[square] in ((12, 12, 12), (48, 0, 0)),
    ):
        while not shown():
            assert units.now - started < 2000, (units.text(1), units.text(2), units.console)
            units.wait(2)
        times.append(units.now - started)
    units.do(f"release {unit} a")
    units.wait(1200)
    return times


def linked(flags):
    """A whole linked game, through power cuts, a torn write, a pulled cable and noise."""
    with rig(units=2, hold_kb=flags.hold) as units:
        units.expect(2, "Play linked", BOOT_MS)
        units.play(until=lambda: all("To sink" in units.text(unit) for unit in (1, 2)))
        erases = [units.do(f"stats {unit}")["erases"] for unit in (1, 2)]
        units.wait(1200)
        flights, answers = zip(*[flight_times(units) for _ in range(12)])
        report("Fire to the shell on the other unit", spread(flights))
        report("Fire to answer shown", spread(answers))
        units.do("cable off")
        pulled = units.now
        units.expect(1, "Link lost")
        report("Cable pulled to 'Link lost'", f"{units.now - pulled:.0f} ms")
        units.wait(1000)
        units.do("cable on")
        plugged = units.now
        for unit in (1, 2):
            units.expect(unit, "To sink")
        report("Replugged to playing", f"{units.now - plugged:.0f} ms")
        restart(units, 1)
        units.play(until=lambda: len(units.shots(2)) >= 20)
        units.do("tear 2")
        units.play(until=lambda: not units.do("look 2")["powered"])
        restart(units, 2)
        units.do("noise 0.002")
        units.play()
        assert units.shots(1) == units.shots(2)
        assert units.console[1][-1] == units.console[2][-1]
        assert erases == [units.do(f"stats {unit}")["erases"] for unit in (1, 2)]
        report(f"Linked game with faults, {flags.hold} KB held back", units.console[1][-1])
