from pathlib import Path

import pytest

from battleship.rules import options, parse_options
from battleship.rules.presets import PRESETS
from battleship.stages import WIZARD
from battleship.storage.saved_game import SOLO
from battleship_sim.board.flash import BLANK, Flash
from support.scenes import solo
from support.table import Table


def help_text(table):
    table.choose(1, "How to play")
    pages = []
    while "A: next" in table.text(1):
        pages += table.reading(1).lines[:-1]
        table.press(1, "a")
    return " ".join(" ".join(pages).split())


def test_a_new_unit_shows_the_three_ways_to_play_and_no_notice():
    lines = [line.strip(" >v") for line in Table().reading(1).lines]
    assert lines == ["BATTLESHIP", "Play computer", "Quick game", "Play linked", "Pass and play"]


def test_the_three_ways_to_play_are_on_the_first_screen_with_a_saved_game_too():
    table = solo()
    table.restart()
    table.expect(1, "> Resume game   Play computer   Play linked   Pass and play")


@pytest.mark.parametrize(("units", "arrow"), [(1, "down"), (2, "up")])
@pytest.mark.parametrize("panel", [10, 8])
def test_the_fifth_press_fires_in_a_quick_game_with_or_without_a_cable(units, arrow, panel):
    table = Table(units, first=1, games=3, panel_width=panel, panel_height=panel)
    for button in (arrow, "a", "a", "a", "a"):
        table.wait(300)
        table.press(1, button)
    assert [shot[:2] for shot in table.shots()] == [("1:", "A1")]
    assert table.game().options == dict(PRESETS)["Quick"]
    assert (table.saved().mode, table.saved().log.match.games) == (SOLO, 1)


def test_a_quick_game_is_against_the_chosen_level_and_leaves_the_set_up_alone():
    table = Table(level="hard")
    for item in ("Game set-up", "Rules", "Salvo", "Done", "Quick game"):
        table.choose(1, item)
    assert table.session().mode.level == "hard"
    table.restart()
    assert table.app().settings.options == dict(PRESETS)["Salvo"]


@pytest.mark.parametrize("line", range(10))
def test_the_arrow_keeps_to_its_line_when_the_saved_game_ends(line):
    table = solo()
    table.restart()
    table.press(1, ["down"] * line)
    home = table.app().screen
    before = home.items()[home.index].words
    table.session().resign(0)
    table.wait(300)
    assert not table.session().resumable
    assert home.items()[home.index].words == before.replace("Resume game", "Last game")


@pytest.mark.parametrize(
    ("rules", "panel", "coast"),
    [("small-sea", 10, True), ("small-sea", 8, False), ("none", 10, False)],
)
@pytest.mark.parametrize("games", [1, 3])
def test_the_coast_is_explained_wherever_it_shows(rules, panel, coast, games):
    table = Table(options=parse_options(rules), games=games, panel_width=panel, panel_height=panel)
    text = help_text(table)
    assert "In Missions, one grid is a map" in text
    assert ("coast" in text) == (panel == 10)
    table.choose(1, "Play computer")
    assert ("Yellow is the coast" in table.text(1)) == coast
    table.pause(1)
    assert ("coast" in help_text(table)) == coast


def test_the_set_up_remembers_the_rules_and_keeps_them_possible():
    table = Table()
    for item in (
        "Game set-up",
        "Rules",
        "Salvo",
        "Rules",
        "Custom",
        "[ ] weapons",
        "[ ] bonus-shot",
    ):
        table.choose(1, item)
    for item in ("Done", "No hints", "Hints for both", "Done"):
        table.choose(1, item)
    table.restart()
    table.to_battle("Play computer")
    assert "rules: name-hits bonus-shot hints-1" in table.console[1]


@pytest.mark.parametrize(("name", "rules"), PRESETS)
def test_a_preset_stays_in_view_once_chosen_and_the_lobby_names_it_whole(name, rules):
    table = Table(2, games=3, options=options.NO_TOUCH)
    table.choose(1, "Game set-up")
    table.choose(1, "Rules")
    table.press(1, ["down"] * (1 + PRESETS.index((name, rules))))
    table.expect(1, "> " + name)
    table.press(1, "a")
    table.expect(1, "> Rules: " + name.replace("one by one", "1 by 1"))
    table.press(1, "b a")
    assert table.reading(1).lines[1:3] == (name, "Best of 3, games won")


@pytest.mark.parametrize(
    "path",
    [
        ["Game set-up"],
        ["Game set-up", "Rules"],
        ["Game set-up", "Rules", "Custom"],
        ["Unit settings"],
    ],
)
def test_each_choice_explains_itself_while_the_arrow_is_on_it(path):
    table = Table()
    for item in path:
        table.choose(1, item)
    count = int(table.reading(1).lines[0].split("/")[1])
    abouts = set()
    for _ in range(count):
        abouts.add(table.reading(1).lines[3:])
        for _ in range(5):  # and every value's words fit
            table.press(1, "right")
        table.press(1, "down")
    assert len(abouts) == count
    assert all(about[0] and about[0][0] not in " >" for about in abouts)


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (
            "none",
            ["5 ships", "may touch", "A fires. Then it is their turn"],
            ["Mark", "hint", "Sonar"],
        ),
        ("salvo hints", ["Mark a square", "hint"], ["A fires", "their turn"]),
        ("small-sea bonus-shot", ["4 ships", "fire again"], ["their turn", "5 ships"]),
        ("ten-ships", ["10 ships", "may not touch"], ["may touch"]),
        ("weapons hints-2", ["strike", "torpedo", "Sonar"], ["hint"]),
        (
            "salvo-single name-hits show-wrecks",
            ["once for each", "which ship", "where it lay"],
            ["Mark"],
        ),
    ],
)
def test_help_says_only_what_is_true_under_the_rules(rules, said, unsaid):
    text = help_text(Table(options=parse_options(rules)))
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


def test_no_page_of_help_is_cut_short():
    table = Table(options=parse_options("weapons hints name-hits show-wrecks"))
    table.choose(1, "How to play")
    pages = table.app().screen._pages
    table.press(1, "b")
    assert help_text(table) == " ".join(pages)


def test_help_in_a_game_is_for_that_games_rules():
    table = solo(options=options.SALVO)
    table.app().settings.options = 0
    table.pause(1)
    assert "Mark a square" in help_text(table)
    table.expect(1, "PAUSED")


def test_up_and_any_number_of_a_never_opens_the_wizard():
    table = Table()
    table.press(1, ["up"] + ["a"] * 30)
    table.choose(1, "Set-up wizard")
    table.press(1, ["a"] * 31)
    assert table.unit[1].stages.current != WIZARD
    table.choose(1, "Set-up wizard")
    table.choose(1, "Yes")
    assert table.unit[1].stages.current == WIZARD


@pytest.mark.parametrize("way", ["Play computer", "Quick game", "Play linked", "Pass and play"])
def test_replacing_a_saved_game_takes_a_confirmation(way):
    table = solo()
    game = table.saved().log.game_id
    table.restart()
    table.choose(1, way)
    table.press(1, "a")
    table.expect(1, "> " + way)
    assert table.saved().log.game_id == game


@pytest.mark.parametrize(("way", "presses"), [("Play linked", "a"), ("Pass and play", "down")])
def test_nothing_is_dropped_until_its_replacement_exists(way, presses):
    table = solo()
    table.fire(1, 44)
    table.restart()
    table.choose(1, way)
    table.choose(1, "Replace it")
    table.press(1, presses)
    table.wait(3000)
    table.press(1, "b")
    table.restart()
    table.choose(1, "Resume game")
    table.expect(1, "at E5")


def test_adding_or_removing_a_bot_does_not_change_the_chosen_level():
    Path("bots").mkdir()
    Path("bots/mine.py").write_text("def choose_shot(view):\n    return view.untried[0]\n")
    table = Table()
    table.choose(1, "Game set-up")
    table.press(1, "left left left b")
    Path("bots/another.py").write_text("")
    table.restart()
    table.press(1, "a")
    assert table.saved().opponent == b"mine.py"
    Path("bots/mine.py").unlink()
    table.restart()
    table.choose(1, "Game set-up")
    table.expect(1, "Level: medium")


@pytest.mark.parametrize("source", ["return 1 / 0", "return 'A1'", "raise SystemExit"])
def test_a_failing_bot_leaves_a_way_to_the_menu_and_to_a_new_game(source):
    Path("bots").mkdir()
    name = "a very long name for a bot that fails.py"
    Path("bots", name).write_text(f"def choose_shot(view):\n    {source}\n")
    table = Table(level=name, first=1)
    table.press(1, "a a a")
    table.expect(1, "fails.py")
    table.press(1, "b")
    table.wait(3000)
    table.choose(1, "Game set-up")
    table.press(1, "right b")
    table.choose(1, "Play computer")
    table.choose(1, "Replace it")
    table.play("Play computer", until=table.shots)


def test_another_programs_data_is_erased_only_after_a_press():
    table = Table()
    table.unit[1].flash = flash = Flash(bytes(range(256)) * 16)
    table.restart()
    table.expect(1, "another program's data")
    table.wait(5000)
    assert flash.writes == 0
    table.press(1, "a")
    table.play("Play computer", until=table.shots)
    assert flash.contents.startswith(b"BSHP")


@pytest.mark.parametrize("nvm", [b"BSHP\x04" + BLANK[5:], bytes(4096)], ids=["newer", "foreign"])
def test_a_save_that_is_kept_is_no_dead_end(nvm):
    table = Table()
    table.unit[1].flash = flash = Flash(nvm)
    table.restart()
    table.press(1, "b")
    table.expect(1, "nothing will be saved")
    table.play("Play computer", until=lambda: len(table.shots()) > 4)
    assert flash.writes == 0


def test_a_save_from_a_newer_release_is_erased_only_if_the_player_insists():
    table = Table()
    table.unit[1].flash = flash = Flash(b"BSHP\x04" + BLANK[5:])
    table.restart()
    table.choose(1, "Erase it")
    table.press(1, "a")
    table.expect(1, "newer version")
    assert flash.writes == 0
    table.choose(1, "Erase it")
    table.choose(1, "Yes")
    table.expect(1, "Play computer")


def test_a_cut_during_the_erase_says_what_was_lost():
    table = Table()
    table.unit[1].flash = Flash(b"BSHP\x01\x04p" + BLANK[7:])
    table.restart()
    table.expect(1, "Settings and match score may be lost")


def test_settings_changed_in_mid_game_never_cause_an_erase():
    table = solo()
    for _ in range(320):
        table.app().settings.mute ^= True
        table.app().settings.theme = "colour-blind"
        table.app().save_settings()
    table.play("Play computer")
    assert table.unit[1].flash.erases == 0


def test_the_words_for_every_trouble_leave_a_line_for_the_buttons():
    from battleship.device.text import ROWS, wrap
    from battleship.screens.menus.trouble import _WORDS

    assert [words for words in _WORDS.values() if len(wrap(words)) >= ROWS] == []
