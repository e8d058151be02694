"""The unmodified firmware, on Blinka and the real drivers, in processes of its own."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from battleship.rules import parse_square, square_name
from battleship_sim import firmware
from battleship_sim.desk.desk import Desk
from battleship_sim.desk.saves import SaveSlot
from battleship_sim.desk.unit import Build
from battleship_sim.desk.views.script import Script
from support.driver import Driver, simulator

COMMAND = [sys.executable, "-m", "battleship_sim"]
HEADLESS = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "SDL_VIDEODRIVER"}


def run(*arguments, stdin=""):
    return subprocess.run(
        [*COMMAND, *arguments],
        input=stdin,
        capture_output=True,
        text=True,
        env=HEADLESS,
        timeout=200,
    )


def kind(rgb):
    red, green, blue = rgb
    return "miss" if red == green == blue > 0 else "hit" if red > green == blue == 0 else None


@pytest.mark.exhaustive
def test_two_units_play_by_buttons_and_their_leds_and_oleds_match_the_shots(tmp_path):
    with simulator(tmp_path, units=2) as units:
        for count in range(6, 250, 9):
            units.play(until=lambda count=count: len(units.shots()) >= count)
            units.wait(3000)
            shots = units.shots(1)
            assert shots == units.shots(2)
            for player, unit, other in (("2:", 1, 2), ("1:", 2, 1)):
                mine = [shot[1:] for shot in shots if shot[0] == player]
                wanted = {
                    parse_square(name): result.replace("sunk", "hit") for name, result in mine
                }
                seen = {s: kind(rgb) for s, rgb in enumerate(units.grid(other, "own")) if kind(rgb)}
                assert seen == wanted
                cursor = units.reading(unit).big
                for square, rgb in enumerate(units.grid(unit, "target")):
                    assert kind(rgb) == wanted.get(square) or square_name(square) == cursor
                if cursor:
                    name, result = mine[-1]
                    told = {"miss": "missed at " + name, "hit": "hit at " + name, "sunk": "sank "}
                    assert "You " + told[result] in units.reading(unit).lines[2]
                    assert "They " + told[result] in units.reading(other).lines[3]
            if units.console[1][-1].startswith("winner"):
                break
        winner = 3 - int(units.console[1][-1][8])
        assert "You win!" in units.text(winner)
        assert "They win!" in units.text(3 - winner)
        assert units.do("stats 1")["peak_led_ma"] <= 425
        assert units.do("stats 1")["erases"] == 0


@pytest.mark.exhaustive
def test_power_tear_cable_and_noise_work_in_a_script(tmp_path):
    with simulator(tmp_path, units=2) as units:
        units.play(until=lambda: len(units.shots()) >= 3)
        units.do("tear 1")
        units.play(until=lambda: not units.do("look 1")["powered"])
        units.expect(2, "Link lost")
        units.do("power 1 on")
        units.do("noise 0.01")
        units.play(until=lambda: len(units.shots()) >= 10)
        units.do("cable loop")
        units.expect(1, "hears itself")
        assert units.shots(1)[:9] == units.shots(2)[:9]


@pytest.mark.exhaustive
def test_the_same_seed_repeats_a_script_exactly():
    script = "wait 800\n" + "press 1 a\npress 2 a\nwait 300\n" * 7 + "look 1\nstats 2 # done\n"
    first, again, other = (run("script", "--units", "2", "--seed", s, stdin=script) for s in "778")
    assert first.stdout == again.stdout != other.stdout
    look = json.loads(first.stdout.splitlines()[-2])
    assert (len(look["own"]), len(look["oled"]), look["ms"]) == (100, 2048, 4580)


@pytest.mark.exhaustive
def test_the_demo_prints_a_record_that_the_referee_accepts(battleship):
    demo = run("demo", "--terminal", "--seed", "1")
    assert (demo.returncode, demo.stderr) == (0, "")
    Path("demo.txt").write_text(demo.stdout)
    assert battleship("referee", "demo.txt")[1].splitlines()[-1].startswith("winner")


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["--terminal"], "", "battleship demo"),
        (["--units", "3"], "", "invalid choice"),
        (["--nonsense"], "", "unrecognized"),
        (["--wiring", "start=middle"], "", "choose from top-left"),
        (["--code", "nothing.py"], "", "no such file"),
        (["demo", "--link", "no-such-port"], "", "no-such-port"),
        (["demo", "--link", "socket://"], "", "host and a port"),
        (["demo", "--listen", "99999"], "", "1 to 65535"),
        (["script"], "wait 1\njump\n", "line 2: expected one of"),
        (["script"], "press 2 a\n", "no unit 2"),
        (["script"], "wait\n", "expected: wait MS"),
        (["referee", "."], "", "cannot read"),
        (["print", "poster"], "", "no sheet"),
    ],
)
@pytest.mark.sampled
def test_a_mistake_gets_one_clear_line(arguments, stdin, cause):
    result = run(*arguments, stdin=stdin)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.exhaustive
def test_closing_keeps_the_game_and_a_second_simulator_has_its_own_save(seed):
    with Desk([Build(seed=seed)], SaveSlot()) as desk:
        units = Driver(Script(desk).ask, 1)
        units.play("Play computer", until=lambda: len(units.shots()) >= 2)
        units.expect(1, "Your turn")  # or the computer would fire again on resuming
        units.press(1, "right")  # off the last shot, whether or not the pilot has moved
        units.wait(1000)
        before = units.reading(1).lines
        with Desk([Build()], SaveSlot()) as second:
            Driver(Script(second).ask, 1).expect(1, "BATTLESHIP > Play computer")
    with Desk([Build()], SaveSlot()) as desk:
        again = Driver(Script(desk).ask, 1)
        again.choose(1, "Resume game")
        again.expect(1, "at " + units.shots()[-1][1])
        again.press(1, "right")
        again.wait(1000)
        assert again.reading(1).lines == before


def test_even_a_killed_simulator_leaves_no_process_behind():
    Path("spin.py").write_text("while True:\n    pass\n")
    command = [*COMMAND, "script", "--units", "2", "--code", "spin.py"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"wait 500\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["ms"] == 500
        children = psutil.Process(process.pid).children(recursive=True)
        process.kill()
    assert len(children) >= 2
    _, alive = psutil.wait_procs(children, timeout=5)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in alive)


@pytest.mark.exhaustive
def test_a_crash_shows_its_file_and_line_blanks_the_leds_and_keeps_the_save(tmp_path):
    fault = (
        "from battleship.device import buttons\n"
        "def step_cursor(square, button, *size):\n"
        "    return {}[button] if button == buttons.LEFT else square\n"
        "buttons.step_cursor = step_cursor\n"
    )
    (tmp_path / "broken.py").write_text(fault + (firmware.ROOT / "code.py").read_text())
    with simulator(tmp_path, code=tmp_path / "broken.py") as units:
        for _ in range(4):
            units.press(1, "a")
            units.wait(1500)
        units.press(1, "left")
        units.expect(1, "broken.py line 3 KeyError")
        assert not any(map(any, units.grid(1, "own") + units.grid(1, "target")))
        assert any('broken.py", line 3' in line for line in units.console[1])
        units.press(1, "a")
        units.choose(1, "Resume game")
        units.expect(1, "at A1")


@pytest.mark.exhaustive
def test_a_save_that_crashes_the_start_can_be_dropped_from_the_crash_screen(tmp_path):
    fault = "from battleship.play.record import Recorder\nRecorder.resume = None\n"
    (tmp_path / "broken.py").write_text(fault + (firmware.ROOT / "code.py").read_text())
    with simulator(tmp_path, code=tmp_path / "broken.py") as units:
        units.press(1, "a")
        units.expect(1, "Crashed")
        units.do("power 1 off")
        units.do("power 1 on")
        units.expect(1, "Crashed")
        units.press(1, "b")
        units.expect(1, "hold B now to drop it")
        units.do("press 1 b 700")
        units.expect(1, "BATTLESHIP > Play computer")


def test_a_bad_setting_is_shown_and_the_game_starts_on_the_default(tmp_path):
    (tmp_path / "settings.toml").write_text("\nBATTLESHIP_EDITON = 'x'", encoding="utf-16")
    with simulator(tmp_path) as units:
        units.expect(1, "line 2: BATTLESHIP_EDITON is not a setting")
        units.press(1, "a")
        units.expect(1, "BATTLESHIP > Play computer")


@pytest.mark.parametrize("oled", ["oled=sh1106", "address=0x3d", "oled=none"])
@pytest.mark.exhaustive
def test_any_oled_or_none_gives_the_same_game(tmp_path, oled):
    def play(wiring):
        with simulator(tmp_path, wiring=wiring) as units:
            for _ in range(4):
                units.press(1, "a")
                units.wait(1500)
            return units.shots(), units.text(1)

    shots, words = play("")
    assert shots
    if "sh1106" in oled:
        assert play(oled)[1] != words
        (tmp_path / "settings.toml").write_text("BATTLESHIP_OLED = 'SH1106'")
    assert play(oled) == (shots, "" if "none" in oled else words)


def test_any_circuitpython_program_runs_shows_its_error_and_reloads_on_save(tmp_path):
    program = tmp_path / "mine.py"
    program.write_text("import board, neopixel\npixels = neopixel.NeoPixel(board.GP99, 100)\n")
    with simulator(tmp_path, code=program) as units:
        [unit] = units.desk.units
        assert str(unit.fault).startswith("mine.py line 2: AttributeError")
        program.write_text(
            "import board, displayio, terminalio, neopixel, i2cdisplaybus\n"
            "from adafruit_displayio_ssd1306 import SSD1306\n"
            "from adafruit_display_text.label import Label\n"
            "neopixel.NeoPixel(board.GP17, 100)[0] = (1, 2, 3)\n"
            "bus = i2cdisplaybus.I2CDisplayBus(board.STEMMA_I2C(), device_address=0x3C)\n"
            "display = SSD1306(bus, width=128, height=64)\n"
            "display.root_group = Label(terminalio.FONT, text='Hello', y=6)\n"
        )
        deadline = time.monotonic() + 20
        while units.text(1) != "Hello" and time.monotonic() < deadline:
            units.desk.keep_up()
        assert (units.text(1), unit.squares("target")[0], unit.fault) == ("Hello", (1, 2, 3), None)


def test_pdb_works_from_the_repository_root():
    program = "import pdb, code; print(code.InteractiveConsole.__name__)"
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True)
    assert output == "InteractiveConsole\n"


@pytest.mark.exhaustive
def test_a_program_that_was_stuck_out_of_the_chips_sight_carries_on(tmp_path):
    stuck = "import time\\nend = time.process_time() + 2.5\\nwhile time.process_time() < end: pass"
    (tmp_path / "mine.py").write_text(f"exec('{stuck}')\nimport board\nprint(board.GP6)")
    with simulator(tmp_path, code=tmp_path / "mine.py") as units:
        while units.now < 1_000_000 and not units.console[1]:
            units.wait(100)
        assert units.console[1] == ["board.GP6"]
