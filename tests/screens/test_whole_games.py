import pytest

from battleship.computer import LEVELS
from battleship.device.leds import Leds
from battleship.rules import parse_options
from battleship.screens.screen import Screen
from battleship.storage.saved_game import LINKED, SOLO
from support.table import Table

RULES = [
    "none",
    "salvo no-touch",
    "bonus-shot name-hits show-wrecks",
    "salvo-single small-sea",
    "ten-ships salvo",
    "weapons",
]


@pytest.mark.parametrize(("units", "mode"), [(1, SOLO), (2, LINKED)])
def test_with_only_a_a_fresh_unit_gets_to_firing(units, mode):
    table = Table(units)
    for _ in range(12):
        for unit in table.units:
            table.press(unit, "a")
        table.wait(200)
    assert ("A1",) in [shot[1:2] for shot in table.shots()]
    assert table.saved().mode == mode


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", RULES)
@pytest.mark.sampled
def test_a_solo_game_prints_a_record_that_the_referee_accepts(battleship, tmp_path, level, rules):
    table = Table(level=level, options=parse_options(rules))
    table.play("Play computer")
    (tmp_path / "log.txt").write_text("\n".join(table.console[1]))
    status, out, _ = battleship("referee", "log.txt")
    assert status == 0
    assert out.splitlines() == [x for x in table.console[1] if x.startswith(("1:", "2:", "winner"))]


@pytest.mark.parametrize("mode", ["Play computer", "Play linked", "Pass and play", "Open table"])
@pytest.mark.parametrize("rules", ["none", "salvo"])
@pytest.mark.sampled
def test_the_winning_shot_is_announced_before_the_result(mode, rules):
    table = Table(units=2 if mode == "Play linked" else 1, options=parse_options(rules))
    table.to_battle(mode)
    seen = dict.fromkeys(table.units, "")

    def watch():
        for unit in table.units:
            if table.game(unit).winner is not None:
                seen[unit] += table.text(unit)

    table.each_tick = watch
    table.play(mode)
    last_sinking = [square for _, square, result in table.shots() if result == "sunk"][-1]
    for words in seen.values():
        assert f"sank it at {last_sinking}" in words.partition("Rematch")[0]


def test_a_match_shows_its_score_and_survives_power_off_during_and_between_games():
    table = Table(games=3)
    table.play("Play computer", until=lambda: len(table.shots()) > 10)
    table.restart()
    table.play("Play computer", until=lambda: "Next game" in table.text(1))
    won = table.game().winner == 0
    table.restart()
    table.press(1, "a")
    table.wait(1000)
    table.choose(1, "More")
    table.expect(1, "Game 1 of 3 over Wins: " + ("You 1, Them 0" if won else "You 0, Them 1"))
    table.play("Play computer", until=lambda: "YOUR FLEET" in table.text(1))
    table.expect(1, "Game 2 of 3")
    assert table.saved().log.match.opener == int(won)
    table.play("Play computer")
    table.expect(1, "match!")


def state(thing, seen):
    """Copy all that can be reached from something, but for the LEDs and the OLED."""
    if isinstance(thing, list | tuple):
        return [state(each, seen) for each in thing]
    if isinstance(thing, dict):
        return {key: state(value, seen) for key, value in thing.items()}
    if not type(thing).__module__.startswith("battleship.") or id(thing) in seen:
        return repr(thing)
    seen.add(id(thing))
    return None if isinstance(thing, Leds) else state(vars(thing), seen)


@pytest.mark.parametrize("mode", ["Play computer", "Pass and play"])
@pytest.mark.exhaustive
def test_drawing_changes_nothing_but_the_lights_and_the_words(mode):
    table = Table(options=parse_options("weapons hints"), games=3)
    watched, checked = set(), set()

    def watch(kind, name):
        draw = getattr(kind, name)

        def checked_draw(screen):
            before = state(screen, set())
            draw(screen)
            assert state(screen, set()) == before, f"{kind.__name__}.{name}"
            checked.add(type(screen).__name__)

        patch.setattr(kind, name, checked_draw)

    def open_screen(screen, app, usual=Screen.__init__):
        """Watch from before a screen's first frame, since a second may change nothing more."""
        usual(screen, app)
        if type(screen) not in watched:
            watched.add(type(screen))
            watch(type(screen), "paint")
            watch(type(screen), "write")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Screen, "__init__", open_screen)
        table.restart()
        table.play(mode, until=lambda: len(table.shots()) > 12 and "Your turn" in table.text(1))
        for item in ("Hint", "How to play", "Resign"):
            table.pause(1)
            table.choose(1, item)
            table.press(1, {"Hint": "", "How to play": "b b", "Resign": "down a"}[item])
        table.play(mode, until=lambda: "Next game" in table.text(1))
        table.wait(800)
        table.choose(1, "Review")
    assert checked >= {"Home", "Placement", "Battle", "Pause", "Help", "Result", "Review"}
