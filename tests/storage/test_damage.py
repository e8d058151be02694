"""After a flipped bit in any record, the game goes on truthfully, or is said to be damaged."""

import functools
from pathlib import Path

import pytest

from battleship.rules import parse_options
from battleship.rules.audit import audit
from battleship.rules.log import DONE
from battleship.storage import save
from battleship.storage.journal import SOUND, Journal
from battleship.storage.restore import restore
from battleship_sim.board.flash import Flash
from support.scenes import solo, win
from support.table import Table

MODES = {"Play computer": 1, "Pass and play": 1, "Play linked": 2}


def records(nvm):
    """List the offset and the kind of each record."""
    found, offset = [], 5
    while nvm[offset] != 0xFF:
        found.append((offset, chr(nvm[offset + 1])))
        offset += nvm[offset] + 3
    return found


def resign(table):
    table.session().resign(table.saved().seat)
    table.wait(1500)


@functools.cache
def saves(mode, finished):
    """Give the units' nvm in the second of two games, which is in play or has been resigned."""
    table = Table(MODES[mode], games=5, first=0, options=parse_options("weapons"))
    for unit in table.units:
        table.app(unit).settings.mute = True
    table.to_battle(mode)
    table.play(mode, until=lambda: len(table.shots()) >= 2)
    resign(table)
    table.play(mode, until=lambda: len(table.shots()) >= 4 and "Your turn" in table.text(1))
    table.press(1, "b b b a")
    table.wait(3000)
    if finished:
        resign(table)
    return [bytes(unit.flash.contents) for unit in table.unit.values()], bytes(
        table.saved().log.data
    )


def damaged_table(mode, nvms, victim, at, bit):
    table = Table(MODES[mode])
    for number, nvm in zip(table.units, nvms):
        table.unit[number].flash = Flash(nvm)
    table.unit[victim].flash.contents[at] ^= bit
    for number in table.units:
        table.unit[number].power_on()
    saved = table.saved(victim)
    table.restored = bytes(saved.log.data) if saved else b""
    table.wait(100)
    return table


@pytest.mark.parametrize("finished", [False, True], ids=["in play", "finished"])
@pytest.mark.parametrize(
    ("mode", "victim"),
    [("Play computer", 1), ("Pass and play", 1), ("Play linked", 1), ("Play linked", 2)],
)
@pytest.mark.sampled
def test_a_flipped_bit_never_changes_a_fleet_or_accuses_anybody(mode, victim, finished):
    nvms, whole = saves(mode, finished)
    found = records(nvms[victim - 1])
    kinds = {kind for _, kind in found}
    assert kinds >= set("kpgfCFAWER") | (set() if mode == "Pass and play" else {"l"})
    start = max(offset for offset, kind in found if kind == "g")
    last_move = max(offset for offset, kind in found if kind.isupper())
    for count, (offset, kind) in enumerate(found):
        if offset < start and kind.isupper():
            continue  # the moves of the game before are never read again
        where = f"{kind} at {offset}"
        table = damaged_table(mode, nvms, victim, offset + count % 3, 1 << count % 8)
        said = table.text(victim)
        table.wait(2500)
        saved = table.saved(victim)
        if not saved or saved.stopped:
            assert kind in "gf", where
            assert "damaged" in said, where
            continue
        if mode == "Play linked":  # the other unit has whatever was lost
            assert saved.log.data == whole, where
        elif table.restored != whole:  # with only its last moves gone, it looks like a power cut
            assert whole.startswith(table.restored), where
            assert "damaged" in said or offset == last_move, where
        assert not any(table.saved(unit).stopped for unit in table.units), where
        if saved.log.game.winner is None:
            resign(table)
        assert saved.log.due == DONE, where
        for seat in (0, 1):
            audit(saved.log, seat)


@pytest.mark.parametrize("victim", [1, 2])
def test_a_lost_fleet_is_told_to_both_players_and_stays_told(victim):
    nvms, _ = saves("Play linked", False)
    offset = max(offset for offset, kind in records(nvms[victim - 1]) if kind == "f")
    table = damaged_table("Play linked", nvms, victim, offset + 20, 4)
    table.expect(victim, "The save is damaged")
    table.wait(1000)
    for unit in table.units:
        table.restart(unit)
        table.press(unit, "a")
    table.expect(victim, "Game void This unit's save is damaged")
    table.expect(3 - victim, "Game void The other unit had to stop")


@pytest.mark.parametrize("at", range(5))
def test_a_flipped_bit_in_an_older_saves_header_erases_nothing_unasked(at):
    nvm = (Path(__file__).parents[1] / "fixtures/format-2/unit-1.bin").read_bytes()[:4096]
    table = damaged_table("Play computer", [nvm], 1, at, 4)
    table.expect(1, "damaged")
    table.wait(3000)
    assert table.unit[1].flash.writes == 0


@pytest.mark.parametrize("rewritten", [False, True], ids=["just won", "just rewritten"])
@pytest.mark.exhaustive
def test_no_flipped_bit_loses_a_star_the_log_book_a_habit_or_a_setting(rewritten):
    table = Table()
    vars(table.app().settings).update(mute=True, games=3)
    table.choose(1, "Missions")
    table.press(1, "a a")
    win(table.to_battle("Play computer"))
    journal = table.session().journal
    if rewritten:
        save.tidy(journal, moves=0)
    whole = [journal.latest(kind) for kind in save.LASTING]
    assert all(whole)
    used = 4096 - journal.free
    for bit in [*range(8 * used + 16), *range(8 * used, 8 * 4096, 331)]:
        nvm = bytearray(table.unit[1].flash.contents)
        nvm[bit // 8] ^= 1 << bit % 8
        damaged = Journal(nvm)
        if bit % 7 == 0:  # a replay takes longer, and may rewrite the journal
            restore(damaged)
        assert damaged.state == SOUND, bit
        assert [damaged.latest(kind) for kind in save.LASTING] == whole, bit


def test_damage_to_the_last_game_is_told_once():
    table = solo(level="beginner")
    win(table)
    nvm = bytes(table.unit[1].flash.contents)
    offset = next(offset for offset, kind in records(nvm) if kind == "F")
    table = damaged_table("Play computer", [nvm], 1, offset + 2, 1)
    table.expect(1, "The save is damaged")
    table.restart()
    table.expect(1, "> Play computer")
