"""What the benchmarks see from outside is checked against programs that know the answer."""

import pytest

from benchmarks.sitting.diary import Diary, SittingError
from benchmarks.sitting.run import HURRIED
from benchmarks.stages import shows_console
from support.emulator import rig, why_unavailable

pytestmark = pytest.mark.skipif(bool(why_unavailable()), reason=why_unavailable())
START = b"import gc, time\ntime.sleep(2)\n"  # until the console is plugged in
RUN_MS = 10_000

HIDES_THREE = b"""
def too_much():
    try:
        return bytearray(300_000)
    finally:
        pass
for _ in range(2):
    try:
        too_much()
    except MemoryError:
        pass
try:
    {}["something else"]
except KeyError:
    pass
hoard = None
try:
    while True:
        hoard = [hoard, bytearray(500)]
except Exception:
    hoard = None
print("done")
time.sleep(100)
"""
KEEPS_SOME = b"""
kept = [bytearray(4000) for _ in range(20)]
gc.collect()
print(gc.mem_free())
time.sleep(100)
"""
WRITES_THE_NVM = b"""
from microcontroller import nvm
nvm[0] = 1
for value in (2, 3, 4):
    nvm[0] = value
time.sleep(1)
nvm[0] = 5
"""
RESTARTS_WHILE_TALKING = b"""
import board, busio, supervisor
uart = busio.UART(board.GP0, board.GP1, baudrate=115200, timeout=0)
uart.write(bytes(20_000))
supervisor.reload()
"""
RECOVERS = b"""
import traceback
try:
    %s
except Exception as error:
    for line in "".join(traceback.format_exception(error)).strip().split("\\n"):
        print("# " + line)
time.sleep(100)
"""


def running(program):
    return rig(files={"code.py": START + program}, flags=HURRIED)


def test_each_hidden_memory_error_counts_once_and_through_a_power_cycle():
    with running(HIDES_THREE) as units:
        for runs in (1, 2):
            units.wait(RUN_MS)
            assert units.console[1].count("done") == runs
            assert len(units.do("heap 1")["memory_errors"]) == 3 * runs
            units.do("power 1 off")
            units.do("power 1 on")
        assert units.do("heap 1")["least_gap"] < 1000


def test_the_free_heap_is_what_circuitpython_says():
    with running(KEEPS_SOME) as units:
        units.wait(RUN_MS)
        assert units.do("heap 1")["free"] == pytest.approx(int(units.console[1][-1]), rel=0.05)


def test_erases_of_the_nvm_are_counted_apart_from_the_drives():
    with running(WRITES_THE_NVM) as units:
        units.wait(RUN_MS)
        nvm = units.do("nvm 1")
        assert (nvm["nvm"][:4], nvm["erases"], nvm["most_in_a_rewrite"]) == ("05ff", 4, 3)
        assert units.do("stats 1")["erases"] > 4


def test_a_unit_can_restart_while_bytes_are_coming_in():
    with rig(files={"code.py": RESTARTS_WHILE_TALKING}) as units:
        units.do("cable loop")
        units.wait(4000)
        assert "soft reboot" in units.console[1]


def test_a_sitting_counts_a_printed_memory_error_and_goes_on():
    with running(RECOVERS % b"bytearray(300_000)") as units:
        units.wait(RUN_MS)
        diary = Diary(units)
        diary.catch_up(1)
        assert (diary.trapped_errors, diary.printed_errors) == (1, 1)


@pytest.mark.parametrize(
    ("program", "words"),
    [(RECOVERS % b"1 / 0", "ZeroDivisionError"), (b"bytearray(300_000)", "MemoryError")],
    ids=["printed", "not caught"],
)
def test_any_other_traceback_ends_a_sitting(program, words):
    with running(program) as units:
        units.wait(RUN_MS)
        with pytest.raises(SittingError, match=words):
            Diary(units).catch_up(1)


def test_the_console_on_the_oled_is_told_from_the_game():
    def shown(units):
        units.wait(RUN_MS)
        return shows_console(bytes.fromhex(units.do("look 1")["oled"]))

    with rig(flags=HURRIED) as units:
        assert not shown(units)
        assert "Play computer" in units.text(1)
    program = b"""
import board, busio, i2cdisplaybus, adafruit_displayio_ssd1306 as driver
bus = i2cdisplaybus.I2CDisplayBus(busio.I2C(board.GP5, board.GP4), device_address=0x3C)
driver.SSD1306(bus, width=128, height=64)
"""
    with running(program) as units:
        assert shown(units)
