"""Real CircuitPython on emulated Picos. These are slow, and need the firmware."""

import re

import pytest

from battleship.rules import parse_options
from battleship.rules.match import Match
from battleship_sim.board.lettering import read_oled
from battleship_sim.classroom.lessons import FOLDER
from battleship_sim.classroom.lessons.borrowing import offers
from battleship_sim.deploy.bundle import drive_files
from benchmarks.timing import planted
from support.driver import simulator
from support.duel import Duel
from support.emulator import rig, why_unavailable

pytestmark = pytest.mark.skipif(bool(why_unavailable()), reason=why_unavailable())
BOOT_MS = 12_000


def lesson(number):
    return (FOLDER / str(number) / "solution.py").read_bytes()


def test_the_simulator_and_the_chip_show_the_same_leds_and_pixels(tmp_path):
    script = [
        *("down " * 5 + "a", "down a", "up a", "down a", "b b"),  # the set-up, and the rules
        *("a", "down a", "a", "up", "down a", "b right", "a"),  # placing by hand
        *("a", "a"),
    ]

    def looks(units):
        units.expect(1, "Play computer", BOOT_MS)
        seen = []
        for buttons in script:
            for button in buttons.split():
                units.press(1, button)
                units.wait(200 if button in "ab" else 0)
            units.wait(900)  # into the lit half of the next blink
            look = units.do("look 1")
            seen.append((units.text(1), look["own"], look["target"], look["oled"]))
        return seen

    with simulator(tmp_path) as units:
        simulated = looks(units)
    assert "> Ready" in simulated[-1][0]
    assert any("Not here" in words for words, *_ in simulated)
    with rig() as units:
        assert looks(units) == simulated


def test_two_units_play_a_few_turns_even_with_no_settings_file():
    with rig(units=2, files={"settings.toml": None}, flags=["--oled-address", "0x3d"]) as units:
        units.expect(2, "linked", BOOT_MS)
        units.play(until=lambda: len(units.shots(2)) >= 4)
        assert units.shots(1)[:4] == units.shots(2)[:4]


def test_a_unit_with_no_oled_gets_to_firing_with_only_a():
    with rig(flags=["--no-oled"]) as units:
        units.wait(7000)
        for _ in range(4):
            units.press(1, "a")
            units.wait(1500)
        assert ("1:", "A1") in [shot[:2] for shot in units.shots()]


def test_holding_b_at_power_up_opens_the_wizard():
    with rig() as units:
        units.do("hold 1 b")
        units.expect(1, "SET-UP WIZARD", BOOT_MS)


def test_a_crash_names_its_file_and_line():
    broken = {"lib/battleship/screens/placing/placement.py": b"\n\nraise KeyError(1)\n"}
    with rig(files=broken) as units:
        units.expect(1, "Play computer", BOOT_MS)
        units.press(1, "a")
        units.expect(1, "placement.py line 3")
        assert not any(map(any, units.grid(1, "own")))
        units.press(1, "a")
        units.expect(1, "Resume game", BOOT_MS)


@pytest.mark.parametrize(
    ("number", "buttons", "words", "lit"),
    [
        (1, "", "Lesson 1", [21, 31, 41, 51, 61]),
        (2, "a up", "J1", [0, 90]),
        ("2b", "up left", "C6", [25]),
        (3, "", "All tests pass", []),
    ],
)
def test_the_solutions_for_one_unit_run(number, buttons, words, lit):
    with rig(files={"code.py": lesson(number)}) as units:
        units.wait(5000)
        units.press(1, buttons)
        units.expect(1, words)
        assert [s for s, rgb in enumerate(units.grid(1, "target")) if any(rgb)] == lit


@pytest.mark.parametrize(("size", "bot"), [(10, "5"), (8, "6")])
def test_a_pupils_own_battleship_is_played_to_its_end(size, bot):
    found = offers(lesson(9).decode(), lesson(bot).decode(), "")
    [program] = (offer.merged for offer in found if offer.name == "choose_shot")
    files = {"code.py": program.encode(), "settings.toml": b"BATTLESHIP_PANEL_SIZE = %d" % size}
    with rig(files=files, flags=["--hurried"]) as units:

        def screen():
            return str(read_oled(bytes.fromhex(units.do("see 1")["oled"])))

        units.wait(BOOT_MS)
        for shot in range(size * size):
            units.press(1, "a")
            for _ in range(100):
                units.wait(500)
                if "Bot: " in screen() or "win" in screen():
                    break
            if "win" in screen():
                assert (screen().strip(), shot >= 11) == ("The bot wins", True)
                return
            assert re.search(f"Bot: [A-{'ABCDEFGHIJ'[size - 1]}]", screen())
            units.press(1, "right" if (shot + 1) % size else "right down")
            units.wait(500)
    pytest.fail("nobody won")


def test_the_solution_for_two_units_runs():
    with rig(units=2, files={"code.py": lesson(4)}) as units:
        units.expect(2, "send with noise", BOOT_MS)
        units.wait(300)
        units.press(1, "a")
        units.wait(1000)
        assert [s for s, rgb in enumerate(units.grid(2, "target")) if any(rgb)] == list(
            range(0, 100, 11)
        )


@pytest.mark.parametrize(
    "source", [lesson(5), lesson(6), b"def choose_shot(view):\n    1 / 0\n"], ids="56x"
)
def test_a_bot_on_the_drive_plays_or_is_explained(source):
    with rig(files={"bots/mine.py": source}) as units:
        units.expect(1, "Play computer", BOOT_MS)
        units.choose(1, "Game set-up")
        units.press(1, "left left left")
        units.expect(1, "Bot: mine")
        units.press(1, "b")
        units.play(
            "Play computer", until=lambda: len(units.shots()) >= 4 or "line" in units.text(1)
        )
        units.expect(1, "mine.py line 2" if b"1 / 0" in source else "They ")


FILL_HALF_THE_HEAP = b"""
import gc
from battleship.heap import claim_heap
claim_heap()
gc.collect()
small = [bytearray(500) for _ in range(140)]
print("wide", len(bytearray(60_000)))
"""


def test_the_heap_is_claimed_in_one_piece():
    with rig(files={"code.py": FILL_HALF_THE_HEAP}) as units:
        units.wait(4000)
        assert "wide 60000" in units.console[1]


def test_a_unit_starts_with_a_heap_that_was_sized_in_its_settings():
    settings = b"CIRCUITPY_HEAP_START_SIZE = 100000\n" + drive_files(source=True)["settings.toml"]
    with rig(files={"settings.toml": settings}) as units:
        units.expect(1, "Play computer", BOOT_MS)


COUNT_NAMES = b"""
import gc
from battleship import startup
from battleship.stages import Stages
stages = Stages(*startup.power_up())
from battleship.app import App
app = App(stages, stages.hardware.open_leds())
gc.collect()
free = gc.mem_free()
for number in range(600):
    hasattr(gc, "x" + str(number))
gc.collect()
print("used", free - gc.mem_free())
stages.change(app.run())
"""


def test_the_table_of_names_has_already_grown_when_any_stage_begins():
    with rig(files={"code.py": COUNT_NAMES}) as units:
        for words, button in (
            ("Play computer", "a"),
            ("Place at random", "a"),
            ("Ready", "a"),
            ("Your turn", "b 700"),
            ("PAUSED", "up"),
            ("> Main menu", "a"),
            ("Resume game", "a"),
            ("Your turn", "b"),
        ):
            units.expect(1, words, BOOT_MS)
            units.wait(1500)
            units.do("press 1 " + button)
        used = [int(line.split()[1]) for line in units.console[1] if line.startswith("used")]
    assert len(used) == 4
    assert max(used) < 7000  # the names' letters, but no new part of the table


@pytest.mark.parametrize("rules", ["none", "weapons", "ten-ships no-touch", "salvo"])
def test_replaying_a_long_game_leaves_a_gap_for_the_table_of_names(rules):
    nvm = bytes(Duel(Match(parse_options(rules)), skill=0).run().nodes[0].flash.contents)
    with rig(hold_kb=16, files=planted(nvm), flags=["--watch-heap"]) as units:
        units.expect(1, "Play computer", BOOT_MS)
        units.wait(2000)
        units.choose(1, "Resume game")
        units.expect(1, "Rematch")
        units.wait(1000)
        assert units.do("heap 1")["memory_errors"] == []


FILL_THE_HEAP = b"""
from battleship.device import buttons
HOARD = [None]
def step_cursor(square, button, *size):
    for size in (1000, 100, 10):
        try:
            while True:
                HOARD[0] = (HOARD[0], bytearray(size))
        except MemoryError:
            pass
    return bytearray(2000)
buttons.step_cursor = step_cursor
"""


def test_with_the_heap_quite_full_a_unit_goes_back_to_its_game_and_can_still_say_crashed():
    with rig(files={"code.py": FILL_THE_HEAP + drive_files(source=True)["code.py"]}) as units:
        units.play("Play computer", until=lambda: "To sink" in units.text(1))
        units.expect(1, "Your turn", 5000)  # with no arrow pressed, since any fills the heap
        units.press(1, "right")
        units.wait(5000)
        assert "Your turn" in units.text(1)
        assert sum("MemoryError" in line for line in units.console[1]) == 1
        units.press(1, "right")
        units.expect(1, "Crashed: code.py line", BOOT_MS)
        units.press(1, "a")
        units.expect(1, "Resume game", BOOT_MS)


def test_the_console_of_a_game_with_restarts_in_it_is_a_sound_record(battleship, tmp_path):
    with rig() as units:
        units.play("Play computer", until=lambda: units.shots() and "Your turn" in units.text(1))
        units.pause(1)
        for item, words in (("Main menu", "Resume game"), ("Resume game", "Your turn")):
            units.choose(1, item)
            units.expect(1, words)
        units.pause(1)
        units.choose(1, "Resign")
        units.choose(1, "Yes")
        units.expect(1, "resigned")
        (tmp_path / "log.txt").write_text("\n".join(units.console[1]))
        assert units.console[1].count("soft reboot") == 3
    status, out, _ = battleship("referee", "log.txt")
    assert (status, out.splitlines()[-1][:9]) == (0, "winner: 2")


def test_the_rigs_quick_instructions_change_no_result_and_no_timing(monkeypatch):
    def first_seconds():
        with rig() as units:
            units.expect(1, "Play computer", BOOT_MS)
            units.press(1, "a a")
            units.wait(500)
            return units.do("stats 1"), units.do("look 1")

    quick = first_seconds()
    monkeypatch.setenv("PICO_RIG_PLAIN", "1")
    assert first_seconds() == quick
