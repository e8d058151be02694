"""The same mistakes, in each place where a program is run. See also board/snippets.txt."""

import weakref
from pathlib import Path

import pytest

from battleship.rules.sea import Sea
from battleship_sim.classroom.gunnery import Job, draw_fleets, measure
from battleship_sim.classroom.lessons import FOLDER, all_lessons, bots
from battleship_sim.classroom.lessons.checking import check
from battleship_sim.programs.bots import bot_from
from battleship_sim.programs.gathering import warnings_for
from support.driver import simulator
from support.in_process import play

OLED = """import board, busio, displayio, i2cdisplaybus
i2c = busio.I2C(board.GP5, board.GP4)
i2cdisplaybus.I2CDisplayBus(i2c, device_address=0x3C)
print("up")
"""
RELEASE = "displayio.release_displays()\n"
BOT = "def choose_shot(view):\n    return view.untried[0]\n"


def write(files):
    for name, contents in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(contents.encode() if isinstance(contents, str) else contents)


def score_of(source, name="mine.py"):
    write({name: source})
    return measure(Job(str(Path(name).absolute()), list(draw_fleets(2))))


def test_a_display_that_was_not_released_stops_the_program_at_the_next_save(tmp_path):
    write({"mine.py": OLED})
    with simulator(tmp_path, code=tmp_path / "mine.py") as units:
        [unit] = units.desk.units
        assert ("release_displays" in units.console[1][0], units.console[1][1]) == (True, "up")
        unit.reload()
        units.wait(100)
        assert str(unit.fault).startswith("mine.py line 2: ValueError: GP5 in use")
        assert "release_displays" in unit.fault.cause
        write({"mine.py": OLED.replace("i2c = ", RELEASE + "i2c = ")})
        unit.reload()
        units.wait(100)
        assert (unit.fault, units.console[1][-1]) == (None, "up")


def test_a_display_may_be_released_in_another_file_but_not_in_a_comment():
    for release, warnings in ((RELEASE, 0), ("# " + RELEASE, 1)):
        write({"mine.py": f"import displayio\n{release}import screen", "screen.py": OLED})
        assert len(warnings_for(Path("mine.py"))) == warnings


@pytest.mark.filterwarnings("error")
def test_pythons_own_warnings_about_a_file_are_not_passed_on():
    write({"mine.py": 'import copy, helper\nSHIP = "\\_/"', "helper.py": "import enum"})
    assert len(warnings_for(Path("mine.py"))) == 2


def test_a_hard_reset_lets_go_of_a_display():
    again = "import microcontroller as m\nif m.nvm[0]:\n    m.nvm[0] = 0\n    m.reset()"
    assert play(OLED + again).console == "up\nup\n"


def test_deploy_finds_a_display_that_is_released_too_late(battleship):
    write({"mine.py": OLED.replace("i2cdisplaybus.I2C", RELEASE + "i2cdisplaybus.I2C")})
    output = battleship("deploy", "drive", "--code", "mine.py", "--source")[1]
    assert "mine.py line 2: ValueError: GP5 in use" in output
    assert "verified" not in output


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("import displayio\ndisplayio.I2CDisplay", "use i2cdisplaybus.I2CDisplayBus"),
        ("\nfrom displayio import FourWire", "use fourwire.FourWire"),
        ("\nfrom machine import Pin", "this is MicroPython code"),
        ("import time\ntime.sleep_ms(5)", "this is MicroPython code"),
        ("\nimport adafruit_dht", "Adafruit's CircuitPython library bundle"),
        ("\nimport old_library", "use busdisplay.BusDisplay"),
        ("\nimport rotaryio", "try this on a board"),
        ("\nimport helpr", "heck its spelling"),
        ("\nimport sensor", "sensor is an .mpy file"),
        ("\nfrom parcel import inner", "parcel is an .mpy file"),
        ("\nfrom loose import inner", "loose.inner is an .mpy file"),
        ("\nname = input('Name? ')", "unit.wait_for_button()"),
        ("\nopen('scores.txt', 'w')", "microcontroller.nvm"),
    ],
)
def test_an_error_has_its_line_and_says_what_to_do(source, advice):
    compiled = ("lib/sensor", "lib/parcel/__init__", "lib/parcel/inner", "lib/loose/inner")
    write({f"{name}.mpy": b"C\x06" for name in compiled})
    write({"lib/old_library.py": "import displayio\ndisplayio.Display"})
    fault = play(source).fault
    assert fault[:2] == ("mine.py", 2)
    assert advice in fault.cause


def test_an_error_in_a_file_beside_the_program_names_that_file():
    write({"helper.py": "\n\n1 / 0", "broken.py": "\nif"})
    assert (
        play("import helper").fault[:2] == score_of("import helper").fault[:2] == ("helper.py", 3)
    )
    assert play("import broken").fault[:2] == ("broken.py", 2)


def test_a_library_that_only_the_computer_has_runs_with_a_warning():
    assert play("import adafruit_bitmap_font, pytest").fault is None
    first, second = sorted(lack.cause for lack in warnings_for(Path("mine.py")))
    assert ("into lib/" in first, "only for computers" in second) == (True, True)
    write({"lib/adafruit_bitmap_font/__init__.mpy": b"C\x06"})
    assert len(warnings_for(Path("mine.py"))) == 1


@pytest.mark.exhaustive
def test_deploy_says_that_micropython_code_is_that(battleship):
    write({"mine.py": "from machine import Pin"})
    assert "this is MicroPython code" in battleship("deploy", "drive", "--code", "mine.py")[2]


@pytest.mark.parametrize(
    "change",
    [
        "open(PLACE + '/new.txt', 'w')",
        "import pathlib; pathlib.Path(PLACE, 'kept.txt').write_text('')",
        "import shutil; shutil.copy('mine.py', PLACE)",
        "import shutil; shutil.rmtree(PLACE)",
        "import os; os.open(PLACE + '/kept.txt', os.O_WRONLY | os.O_TRUNC)",
        "import os; os.replace(PLACE + '/kept.txt', 'taken.txt')",
    ],
)
def test_no_file_on_the_computer_can_be_changed(tmp_path, change):
    write({"elsewhere/kept.txt": "kept"})
    fault = play(f"PLACE = {str(tmp_path / 'elsewhere')!r}\n{change}").fault
    assert fault.cause.startswith("OSError: [Errno 30] Read-only filesystem")
    assert {path.name: path.read_text() for path in Path("elsewhere").iterdir()} == {
        "kept.txt": "kept"
    }
    write({"afterwards.txt": "the host can still write"})


@pytest.mark.parametrize("number", [1, 3, 5, 8])
def test_a_last_press_enter_to_close_costs_no_mark(monkeypatch, number):
    monkeypatch.setattr(bots, "GAMES", 3)
    solution = (FOLDER / str(number) / "solution.py").read_text("utf-8")
    source = solution.replace("unit.wait_for_button()\n", "") + 'x = input("Press Enter")\n'
    write({"mine.py": source})
    result = check(str(number), Path("mine.py"))
    assert result.done == len(all_lessons()[str(number)].tasks)
    assert "input()" in result.lines()[-1]


def test_input_hides_neither_itself_nor_a_crash_from_a_pupil():
    write({"mine.py": "name = input()"})
    assert "stopped at input(), on line 1" in check("1", Path("mine.py")).verdicts[0].message
    write({"mine.py": "try:\n    1 / 0\nfinally:\n    input('Press Enter')"})
    assert str(check("1", Path("mine.py")).verdicts[0]).startswith("line 2: ZeroDivisionError")


def test_a_bot_that_needs_an_answer_is_told_that_nobody_types():
    for source in (
        "\ninput()\n" + BOT,
        "\ndef choose_shot(view): return int(input())",
        "def choose_shot(view): return FIRST\nFIRST = int(input())",
    ):
        assert str(score_of(source).fault).startswith("mine.py line 2: EOFError: input() has no")


@pytest.mark.parametrize(
    "source",
    [
        "import dataclasses\n@dataclasses.dataclass\nclass Aim:\n    square: 'int'\n" + BOT,
        "import numpy\n" + BOT.replace("view.untried", "numpy.array(view.untried)"),
        "from helper import choose_shot",
        "def choose_shot(view):\n    import bot\n    return bot.choose_shot(view)",
        BOT + "if __name__ == '__main__':\n    1 / 0",
        ("caf\u00e9 = '\u00a3'\nassert ord(caf\u00e9) == 163\n" + BOT).encode("cp1252"),
        ("\u6f22 = '\u6f22'\nassert ord(\u6f22) == 0x6F22\n" + BOT).encode("utf-16"),
        ("# \u0441\u0442\u0440\u0435\u043b\u044f\u0435\u043c \u0403\n" + BOT).encode("cp1251"),
    ],
)
def test_a_bot_is_loaded_as_any_program_is(source):
    write({"helper.py": BOT, "bot.py": BOT})
    assert score_of(source) == score_of(BOT)


def test_a_bot_in_a_bots_folder_imports_from_the_top_of_its_drive_as_on_a_unit():
    write({"lib/helper.py": BOT})
    assert score_of("from helper import choose_shot", "bots/mine.py") == score_of(BOT)
    assert warnings_for(Path("bots/mine.py")) == []


def test_all_that_a_bot_made_for_one_game_is_freed_before_the_next():
    source = "import helper\nclass Table: pass\ntable = Table()\ntable.itself = table\n" + BOT
    write({"mine.py": source, "helper.py": "class Table: pass"})
    with bot_from(Path("mine.py").absolute(), Sea(0)) as bot:
        made = [weakref.ref(thing) for thing in (bot._module.table, bot._module.helper.Table)]
        assert all(thing() for thing in made)
    assert [thing() for thing in made] == [None, None]
