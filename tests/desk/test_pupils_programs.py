import shutil

import pytest

from battleship_sim.classroom.lessons import FOLDER
from support.driver import simulator


@pytest.mark.parametrize("kind", ["starter", "solution"])
@pytest.mark.parametrize("number", [5, 6])
@pytest.mark.exhaustive
def test_the_lessons_bots_play_in_the_simulator(tmp_path, number, kind):
    (tmp_path / "bots").mkdir()
    shutil.copy(FOLDER / str(number) / f"{kind}.py", tmp_path / "bots")
    with simulator(tmp_path) as units:
        units.choose(1, "Game set-up")
        units.press(1, "left left left")
        units.expect(1, "Bot: " + kind)
        units.press(1, "b")
        units.play("Play computer", until=lambda: len(units.shots()) >= 6)


@pytest.mark.exhaustive
def test_a_program_gets_the_wiring_settings_and_the_current_limit(tmp_path):
    (tmp_path / "settings.toml").write_text("BATTLESHIP_OWN_START = 'bottom-right'")
    (tmp_path / "mine.py").write_text(
        "from battleship.handheld import Handheld\n"
        "unit = Handheld()\n"
        "unit.light(0, 1, (9, 0, 0))\n"
        "unit.wait_for_button()\n"
        "for n in range(300):\n"
        "    unit.light(n // 10 % 10, n % 10, (255, n // 2, n % 2), 'target')\n"
        "unit.light(10, 0, (1, 1, 1))\n"
    )
    with simulator(tmp_path, wiring="own-start=bottom-right", code=tmp_path / "mine.py") as units:
        [unit] = units.desk.units
        assert unit.squares("own")[1] == (9, 0, 0)
        units.press(1, "a")
        units.wait(3000)
        assert 400 < unit.stats["peak_led_ma"] <= 425
        assert str(unit.fault).startswith("mine.py line 7: ValueError: row 10")
