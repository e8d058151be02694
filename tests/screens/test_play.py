import pytest

from battleship.rules import check_fleet, options
from battleship_sim.board.flash import BLANK, Flash
from support.games import fleet, squares
from support.table import Table

RED, WHITE, BLUE = (17, 0, 0), (4, 4, 4), (0, 0, 14)


def lit(table, grid, unit=1):
    return [square for square, rgb in enumerate(table.grid(unit, grid)) if any(rgb)]


def solo(**settings):
    table = Table(first=0, **settings).to_battle("Play computer")
    table.expect(1, "Your turn")
    return table


@pytest.mark.parametrize("units", [1, 2])
def test_with_only_a_a_fresh_unit_gets_to_firing(units):
    table = Table(units)
    for _ in range(12):
        for unit in table.units:
            table.press(unit, "a")
        table.wait(200)
    assert ("A1",) in [shot[1:2] for shot in table.shots()]
    assert table.app().engine.mode == units - 1


@pytest.mark.parametrize("level", range(4))
@pytest.mark.parametrize("rules", [0, options.SALVO | options.NO_TOUCH, options.BONUS_SHOT | 3, 32])
def test_a_solo_game_prints_a_record_that_the_referee_accepts(battleship, tmp_path, level, rules):
    table = Table(level=level, options=rules)
    table.play("Play computer")
    (tmp_path / "log.txt").write_text("\n".join(table.console[1]))
    status, out, _ = battleship("referee", "log.txt")
    assert status == 0
    assert out.splitlines() == [x for x in table.console[1] if x.startswith(("1:", "2:", "winner"))]


def test_placing_by_hand_previews_an_illegal_spot_and_can_pick_a_ship_up_again():
    table = Table()
    table.press(1, "a")
    table.choose(1, "Place by hand")
    table.press(1, "a")
    table.expect(1, "Not here: it overlaps a ship at A1")
    assert table.grid(1, "own")[:5] == [(42, 8, 0)] * 4 + [BLUE]
    table.press(1, "a down")
    assert table.grid(1, "own")[10:14] == [(0, 16, 0)] * 4
    table.press(1, "a down a down a down b left a")
    table.choose(1, "Move a ship")
    table.press(1, "a up a")
    table.choose(1, "Ready")
    assert table.fleet() == fleet("J1-J5 B1-B4 C1-C3 D1-D3 E10-F10")


def test_the_cursor_wraps_repeats_when_held_and_stays_where_it_fired():
    table = solo()
    table.press(1, "up left")
    assert table.reading(1).big == "J10"
    table.do("press 1 left 600")
    assert table.reading(1).big == "J6"
    table.do("press 1 a 3000")
    assert table.reading(1).big == "J6"
    assert [shot[0] for shot in table.shots()] == ["1:", "2:"]
    table.press(1, "a")
    table.expect(1, "Already tried")


def test_a_shot_out_of_turn_is_dropped_and_not_queued():
    table = solo()
    table.press(1, "a right a")
    table.wait(5000)
    assert len(table.shots()) == 2
    assert table.reading(1).big == "A2"


def test_salvo_marks_can_be_taken_back_and_answers_play_out_one_by_one():
    table = solo(options=options.SALVO)
    table.press(1, "a right a a right a b right a right a right a")
    table.expect(1, "mark 5 of 5")
    table.press(1, "right a")
    times = []
    for name in ("A1", "A4", "A5", "A6", "A7"):
        table.expect(1, name + " ")
        table.expect(1, "You: " + name)
        times.append(table.now)
    assert all(later - earlier >= 400 for earlier, later in zip(times, times[1:]))
    assert list(table.game().seas[1].shots) == squares("A1 A4 A5 A6 A7")


def test_a_sinking_is_announced_by_the_editions_name():
    table = solo(edition="sea-battle", options=options.BONUS_SHOT)
    chart = check_fleet(table.app().engine.players[1].fleet)
    for square in range(100):
        if chart[square] == 5:
            table.fire(1, square)
    table.expect(1, "Sunk Patrol boat")
    table.expect(1, "them 4")


@pytest.mark.parametrize("mode", ["Play computer", "Play linked", "Pass and play"])
@pytest.mark.parametrize("rules", [0, options.SALVO])
def test_the_winning_shot_is_announced_before_the_result(mode, rules):
    table = Table(units=2 if mode == "Play linked" else 1, options=rules).to_battle(mode)
    seen = dict.fromkeys(table.units, "")

    def watch():
        for unit in table.units:
            if table.game(unit).winner is not None:
                seen[unit] += table.text(unit)

    table.each_tick = watch
    table.play(mode)
    last_sinking = [square for _, square, result in table.shots() if result == "sunk"][-1]
    for words in seen.values():
        assert f"{last_sinking} Sunk" in words.partition("Rematch")[0]


def test_a_hint_shows_a_heat_map_only_when_the_rules_allow():
    table = solo()
    table.pause(1)
    assert "Hint" not in table.text(1)
    table = solo(options=options.HINTS)
    table.pause(1)
    table.choose(1, "Hint")
    table.expect(1, "Hint: " + table.reading(1).big)
    heat = [sum(rgb) for rgb in table.grid(1, "target")]
    assert table.reading(1).big in ("E5", "E6", "F5", "F6")
    assert 0 < heat[0] < heat[11] < heat[33]  # one diagonal, so the lattice treats them alike


def test_a_salvo_goes_back_to_counting_marks_once_the_hint_is_taken():
    table = solo(options=options.HINTS | options.SALVO)
    table.pause(1)
    table.choose(1, "Hint")
    table.expect(1, "Hint: ")
    table.press(1, "a")
    table.expect(1, "mark 2 of 5")


def test_pass_and_play_hides_both_grids_at_each_hand_over_and_after_a_resume():
    table = Table(first=0).to_battle("Pass and play")
    players = table.app().engine.players

    def ships_shown():
        return [square for square, rgb in enumerate(table.grid(1, "own")) if rgb == BLUE]

    def ships(seat):
        return [s for s, ship in enumerate(check_fleet(players[seat].fleet)) if ship]

    assert ships_shown() == ships(0)
    table.fire(1, check_fleet(players[1].fleet).index(0))
    table.expect(1, "A: hand over")
    table.press(1, "a a")  # a double tap
    table.expect(1, "PLAYER 2")
    assert lit(table, "own") == lit(table, "target") == []
    table.restart()
    table.press(1, "a")
    table.expect(1, "PLAYER 2")
    assert lit(table, "own") == lit(table, "target") == []
    table.wait(700)
    table.press(1, "a")
    assert ships_shown() == ships(1)
    table.play("Pass and play")
    table.expect(1, f"Player {table.game().winner + 1} wins")


def test_a_match_shows_its_score_and_survives_power_off_during_and_between_games():
    table = Table(games=3)
    table.play("Play computer", until=lambda: len(table.shots()) > 10)
    table.restart()
    table.play("Play computer", until=lambda: "Next game" in table.text(1))
    won = table.game().winner == 0
    table.restart()
    table.press(1, "a")
    table.expect(1, "Wins you 1 them 0" if won else "Wins you 0 them 1")
    table.to_battle("Play computer")
    assert table.app().engine.log.match.opener == int(won)
    table.play("Play computer")
    table.expect(1, "match!")


def test_the_result_shows_both_fleets_and_review_steps_through_the_shots():
    table = solo()
    table.play("Play computer")
    table.wait(2500)
    theirs = check_fleet(table.app().engine.players[1].fleet)
    assert all(any(rgb) for rgb, ship in zip(table.grid(1, "target"), theirs) if ship)
    shots = table.shots()
    table.choose(1, "Review")
    mine = [result for player, _, result in shots if player == "1:"]
    hits = len(mine) - mine.count("miss")
    figures = ["You", str(len(mine)), f"{int(100 * hits / len(mine) + 0.5)}%"]
    assert table.reading(1).lines[3].split() == [*figures, str(table.game().seas[0].unhit)]
    table.press(1, "right")
    assert lit(table, "target") == [square for square in range(100) if theirs[square]]
    table.press(1, "right right right left")
    table.expect(1, f"Shot 2/{len(shots)} by Them {shots[1][1]}")
    table.press(1, "b up")
    table.choose(1, "Rematch")
    table.expect(1, "YOUR FLEET")


def test_the_menu_remembers_the_rules_and_keeps_them_possible():
    table = Table()
    for item in ("Rules", "Salvo", "Rules", "Custom", "[ ] bonus-shot", "[ ] hints", "Done"):
        table.choose(1, item)
    table.wait(2000)
    table.restart()
    table.to_battle("Play computer")
    assert "rules: name-hits bonus-shot hints" in table.console[1]


@pytest.mark.parametrize("preset", options.PRESETS)
def test_the_menu_and_the_lobby_name_each_preset_whole(preset):
    name, rules = preset
    table = Table(2, options=rules, games=3)
    table.press(1, "down down down")
    table.expect(1, "> Rules " + name.replace("one by one", "1 by 1"))
    table.press(2, "a")
    table.wait(100)
    assert table.reading(2).lines[1:3] == (name, "Best of 3, games won")


def test_replacing_a_saved_game_takes_a_confirmation():
    table = solo()
    game = table.app().engine.log.game_id
    table.restart()
    table.choose(1, "Pass and play")
    table.press(1, "a")
    assert table.app().engine.log.game_id == game
    table.choose(1, "Pass and play")
    table.choose(1, "Replace it")
    assert table.app().engine.log.game_id != game


def test_every_page_of_help_fits_the_oled():
    from battleship.screens.help import PAGES

    table = Table()
    table.choose(1, "How to play")
    for page in PAGES:
        table.expect(1, page)
        table.press(1, "a")
    table.expect(1, "BATTLESHIP")


def test_another_programs_data_is_erased_only_after_a_press():
    table = Table()
    table.unit[1].flash = flash = Flash(bytes(range(256)) * 16)
    table.restart()
    table.expect(1, "other data")
    table.press(1, "b")
    table.wait(5000)
    assert flash.writes == 0
    table.press(1, "a")
    table.play("Play computer", until=table.shots)


def test_a_save_from_a_newer_release_is_kept_unless_the_player_insists():
    table = Table()
    table.unit[1].flash = flash = Flash(b"BSHP\x02" + BLANK[5:])
    table.restart()
    table.press(1, "a a a b")
    table.wait(5000)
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


def test_a_rotten_record_takes_the_game_back_to_just_before_it():
    table = solo()
    table.play("Play computer", until=lambda: len(table.shots()) >= 10)
    contents = table.unit[1].flash.contents
    fifth_shot = table.game().seas[1].shots[2]
    contents[contents.index(b"\x02F" + bytes([fifth_shot])) + 2] ^= 0x80
    table.restart()
    assert len(table.game().order) == 4
    table.press(1, "a")
    table.play("Play computer")


def test_settings_changed_in_mid_game_never_cause_an_erase():
    table = solo()
    for _ in range(320):
        table.app().settings.mute ^= True
        table.app().settings.theme = "colour-blind"
        table.app().save_settings()
    table.play("Play computer")
    assert table.unit[1].flash.erases == 0
