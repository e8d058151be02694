import shutil
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from battleship_sim import firmware
from battleship_sim.tools import boards, deploy

GAME = (firmware.ROOT / "code.py").read_bytes()


def board(name="CIRCUITPY", version="9.2.8", **files):
    drive = Path(name)
    drive.mkdir()
    text = f"Adafruit CircuitPython {version} on 2025-05-28; Pico\r\nBoard ID:raspberry_pi_pico\r\n"
    (drive / "boot_out.txt").write_text(text)
    for file, words in files.items():
        (drive / file.replace("_", ".")).write_text(words)
    return drive


def contents(drive):
    return {
        p.relative_to(drive).as_posix(): p.read_bytes() for p in drive.rglob("*") if p.is_file()
    }


def test_an_empty_folder_gets_the_whole_drive_and_the_zip_has_the_same(battleship):
    assert battleship("deploy", "drive")[0] == battleship("deploy", "--zip", "all.zip")[0] == 0
    files = contents(Path("drive"))
    assert files["code.py"] == GAME
    assert {"lib/neopixel.py", "lib/adafruit_display_text/label.py", "boot.py"} < set(files)
    assert not any("pyc" in name or "_sim" in name for name in files)
    with zipfile.ZipFile("all.zip") as bundle:
        assert {name: bundle.read(name) for name in bundle.namelist()} == files


def test_the_owners_files_are_kept_or_moved_aside_and_code_py_is_written_last(
    battleship, monkeypatch
):
    drive = board(code_py="mine", code_txt="text", boot_py="boot", settings_toml="WIFI = 1")
    written, write = [], deploy._write
    monkeypatch.setattr(deploy, "_write", lambda p, data: (written.append(p.name), write(p, data)))
    assert battleship("deploy", drive)[0] == 0
    files = contents(drive)
    assert written[-1] == "code.py"
    assert (files["code.py"], files["settings.toml"]) == (GAME, b"WIFI = 1")
    assert [files[n] for n in ("code_old1.py", "code_old1.txt", "boot_old1.py")] == [
        b"mine",
        b"text",
        b"boot",
    ]


def test_deploying_again_moves_aside_only_what_the_owner_changed(battleship):
    drive = board(settings_toml="")
    battleship("deploy", drive)
    before = contents(drive)
    assert b"BATTLESHIP" in before["settings.toml"]
    assert "0 files written" in battleship("deploy", drive)[1]
    (drive / "lib/battleship/app.py").write_text("edited")
    battleship("deploy", drive)
    assert contents(drive) == {**before, "lib/battleship/app_old1.py": b"edited"}


def test_an_older_releases_files_are_replaced_and_its_leftovers_removed():
    drive = board()
    deploy.install(drive, {"lib/old.py": b"1", "settings.toml": b"s", "code.py": b"old"})
    deploy.install(drive, {"lib/new.py": b"2", "settings.toml": b"t", "code.py": b"new"})
    assert set(contents(drive)) == {
        "boot_out.txt",
        "lib/new.py",
        "settings.toml",
        "code.py",
        deploy.MANIFEST,
    }


def test_a_pupils_program_goes_on_and_a_plain_deploy_brings_the_game_back(battleship):
    drive = board()
    Path("mine.py").write_text("print('hi')", encoding="utf-16")
    battleship("deploy", drive, "--code", "mine.py")
    assert contents(drive)["code.py"] == b"print('hi')"
    battleship("deploy", drive)
    assert contents(drive)["code.py"] == GAME


@pytest.mark.parametrize("cause", ["9.2 or later", "neither empty", "KB free"])
def test_a_drive_that_will_not_do_is_left_untouched(battleship, monkeypatch, cause):
    drive = board(version="8.2.10" if "9.2" in cause else "10.0.3", code_py="mine")
    if "empty" in cause:
        (drive / "boot_out.txt").unlink()
    if "free" in cause:
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=50_000))
    before = contents(drive)
    status, _, error = battleship("deploy", drive)
    assert (status, contents(drive)) == (2, before)
    assert cause in error


def test_a_write_that_does_not_stick_is_reported(battleship, monkeypatch):
    write = deploy._write
    monkeypatch.setattr(deploy, "_write", lambda path, data: write(path, data[:-1]))
    assert "did not read back" in battleship("deploy", board())[2]


def test_boards_are_found_and_all_goes_on_past_a_bad_one(battleship, monkeypatch):
    mounts = []
    monkeypatch.setattr(boards, "_mounts", lambda: mounts)
    assert "no CIRCUITPY drive" in battleship("deploy")[2]
    mounts += [board("E", "7.0.0"), board("F"), Path()]
    assert "--all" in battleship("deploy")[2]
    status, _, error = battleship("deploy", "--all")
    assert (status, contents(Path("F"))["code.py"]) == (2, GAME)
    assert "E has CircuitPython 7.0" in error
