import errno
import os
from pathlib import Path

import pytest

from battleship_sim.board.flash import BLANK
from battleship_sim.desk import saves
from battleship_sim.desk.saves import SaveSlot, Setup
from battleship_sim.errors import UserError

GAME = b"\x01" * len(BLANK)


def start(*setups):
    """Run some simulators side by side, and give the desk that each got."""
    slots = [SaveSlot(setup) for setup in setups]
    for slot in slots:
        slot.close()
    return [slot.name for slot in slots]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (Setup("listen 5050"), Setup("link socket://127.0.0.1:5050")),
        (Setup("listen 5050"), Setup("listen 5051")),
        (Setup(), Setup("link com3")),
        (Setup(drive="anna"), Setup(drive="ben")),
        (Setup(units=2), Setup(units=1)),
    ],
)
def test_two_desks_restarted_in_the_other_order_keep_their_own_saves(first, second):
    assert start(first, second) == ["1", "2"]
    assert start(second, first) == ["2", "1"]
    assert start(second) == ["2"]


def test_one_player_keeps_their_desk_from_any_folder_but_never_gets_a_linked_ones():
    assert start(Setup(drive="here")) == start(Setup(drive="there", units=2)) == ["1"]
    assert start(Setup("listen 5050")) == ["2"]


@pytest.mark.parametrize("setup", [Setup(), Setup("listen 5050")])
def test_a_save_of_the_first_release_still_opens(setup):
    folder = Path(os.environ["BATTLESHIP_DATA"], "desk-1")
    folder.mkdir(parents=True)
    (folder / "unit-1.nvm").write_bytes(GAME + b"chip-id!")
    save = SaveSlot(setup).save(1)
    assert (save.nvm, save.uid) == (GAME, b"chip-id!")


def test_a_named_desk_is_opened_only_by_name_and_by_one_simulator(battleship):
    slot = SaveSlot(name="Anna")
    slot.save(1).write(GAME)
    with pytest.raises(UserError, match="another simulator"):
        SaveSlot(name="anna")
    slot.close()
    assert start(Setup()) == ["1"]
    assert SaveSlot(name="anna").save(1).nvm == GAME
    with pytest.raises(UserError, match="letters and digits"):
        SaveSlot(name="../up")
    assert "saves nothing" in battleship("script", "--desk", "anna")[2]


def test_a_save_waits_for_a_virus_scanner_to_let_go(monkeypatch):
    slot, replace, refusals = SaveSlot(), os.replace, [1, 2, 3]

    def scanned(old, new):
        if refusals and refusals.pop():
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(old, new)

    monkeypatch.setattr(os, "replace", scanned)
    slot.save(1).write(GAME)
    assert (slot.save(1).nvm, refusals) == (GAME, [])


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.EFBIG), ("replace", errno.EACCES)])
def test_a_failed_save_names_its_file_and_keeps_the_last_one(monkeypatch, call, code):
    slot = SaveSlot()
    slot.save(1).write(GAME)

    def fail(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(saves, "RETRY_SECONDS", (0, 0))
    monkeypatch.setattr(os, call, fail)
    with pytest.raises(UserError, match=rf"unit-1\.nvm: {os.strerror(code)}"):
        slot.save(1).write(BLANK)
    assert slot.save(1).nvm == GAME


def test_a_second_simulator_says_why_it_has_another_game(capsys):
    start(Setup())
    assert start(Setup()) == ["1"]
    assert capsys.readouterr().err == ""
    assert start(Setup(), Setup()) == ["1", "2"]
    assert capsys.readouterr().err.startswith("Desk 1 is open in another simulator")
