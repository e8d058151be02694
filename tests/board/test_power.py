"""A program on the simulated board, in the present process."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from battleship_sim import firmware
from battleship_sim.board.messages import Boot, Step
from battleship_sim.board.power import run
from support.in_process import play


def test_every_input_reaches_a_program_and_every_output_leaves_it():
    outputs = play(
        "import microcontroller\n"
        "from battleship.handheld import RED, Handheld\n"
        "unit = Handheld()\n"
        "unit.light(0, 1, RED)\n"
        "unit.write('Hi')\n"
        "print(unit.wait_for_button(), unit.receive())\n"
        "unit.send('pong')\n"
        "microcontroller.nvm[9] = 7\n"
        "unit.beep(440, 10)\n",
        buttons=frozenset({"a"}),
        received=b"ping\n",
    )
    assert (outputs.console, outputs.sent, outputs.pitch) == ("a ping\n", b"pong\n", 440)
    assert outputs.picture("own")[1][0] > 0
    assert any(outputs.oled.pages)
    assert outputs.nvm[9] == 7
    assert not outputs.last.ended


def test_the_second_program_meets_nothing_of_the_first_and_the_host_meets_neither():
    ours = (time.sleep, sys.stdout, os.urandom, sys.modules["battleship"], list(sys.meta_path))
    source = (
        "import helper, random\n"
        "from battleship import handheld\n"
        "handheld.Handheld().write('Hi')\n"
        "print(helper.WORD, handheld.RED, random.random())\n"
        "handheld.RED = 0\n"
    )
    Path("helper.py").write_text("WORD = 'one'")
    first = play(source)
    Path("helper.py").write_text("WORD = 'two'")
    second = play(source)
    assert first.console.startswith("one (24, 0, 0)")
    assert second.console == first.console.replace("one", "two")
    assert (second.last.ended, second.oled.pages) == (True, first.oled.pages)
    assert ours == (time.sleep, sys.stdout, os.urandom, sys.modules["battleship"], sys.meta_path)


STUBBORN = """
import time
while True:
    try:
        while True:
            try:
                time.sleep(1)
            except:
                pass
    except:
        pass
"""


@pytest.mark.parametrize("source", ["while True: pass", STUBBORN, "import helper"])
def test_no_loop_keeps_the_power_on(source):
    Path("helper.py").write_text("while True: pass")
    assert play(source, 100).last.now == 100


def test_an_error_names_the_line_in_the_programs_own_file():
    assert play("for x in [0]:\n    1 / x").error.startswith("mine.py line 2: ZeroDivisionError")
    assert play("\n\nif").error.startswith("mine.py line 3: SyntaxError")


def test_the_hosts_own_error_is_not_the_programs_to_catch():
    Path("mine.py").write_text(STUBBORN)
    with pytest.raises(ZeroDivisionError):
        run(Boot([Path("mine.py")]), lambda report: Step(10 + 0 / (10 - report.now)))


@pytest.mark.exhaustive
def test_the_game_starts_with_no_thread_and_no_desktop_library():
    program = f"""
import sys, threading, pathlib
sys.modules.update(psutil=None, pygame=None, serial=None)
threading._start_new_thread = threading._start_joinable_thread = None
from battleship_sim.board.messages import Boot, Step
from battleship_sim.board.outputs import Outputs
from battleship_sim.board.power import run
outputs = Outputs()
def host(report):
    outputs.take(report)
    return Step(report.now + 10) if report.now < 500 else None
run(Boot([pathlib.Path({str(firmware.ROOT / "code.py")!r})]), host)
print(any(outputs.oled.pages), outputs.fault, "Traceback" in outputs.console)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True None False\n", "")


def test_asyncio_sleeps_on_the_simulated_clock():
    source = """
import asyncio, time
async def tick(name, seconds):
    await asyncio.sleep(seconds)
    print(name, round(time.monotonic(), 1))
async def main():
    slow = asyncio.create_task(tick("slow", 0.3))
    await asyncio.gather(slow, tick("quick", 0.1), asyncio.sleep_ms(200))
    await asyncio.Event().wait()
asyncio.run(main())
"""
    for _ in range(2):
        outputs = play(source)
        assert (outputs.console, outputs.last.now) == ("quick 0.1\nslow 0.3\n", 1000)


def test_a_traceback_stops_where_the_chip_begins():
    console = play("import board, busio\nbusio.UART(board.GP1, board.GP0)").console
    assert console.count("File ") == 1
    assert console.endswith("ValueError: Invalid pins\n")
