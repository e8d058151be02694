import shutil
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from battleship_sim import firmware
from battleship_sim.deploy import boards, bundle, compiler, drives

needs_compiler = pytest.mark.skipif(not compiler.available(), reason="no mpy-cross wheel here")
GAME = (firmware.ROOT / "code.py").read_bytes()


def board(name="CIRCUITPY", version="9.2.8", model="Raspberry Pi Pico with rp2040", **files):
    drive = Path(name)
    drive.mkdir()
    board_id = model.partition(" with")[0].lower().replace(" ", "_")
    text = f"Adafruit CircuitPython {version} on 2025-05-28; {model}\r\nBoard ID:{board_id}\r\n"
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
    assert {"lib/neopixel", "lib/adafruit_display_text/label"} < {n.split(".")[0] for n in files}
    assert not any("pyc" in name or "_sim" in name for name in files)
    with zipfile.ZipFile("all.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files


def test_the_owners_files_are_kept_or_moved_aside_and_code_py_is_written_last(
    battleship, monkeypatch
):
    drive = board(code_py="mine", code_txt="text", boot_py="boot", settings_toml="WIFI = 1")
    written, write = [], drives._write
    monkeypatch.setattr(drives, "_write", lambda p, data: (written.append(p.name), write(p, data)))
    assert battleship("deploy", drive)[0] == 0
    files = contents(drive)
    assert written[-1] == "code.py"
    assert (files["code.py"], files["settings.toml"]) == (GAME, b"WIFI = 1")
    assert [files[n] for n in ("code_old1.py", "code_old1.txt", "boot_old1.py")] == [
        b"mine",
        b"text",
        b"boot",
    ]


def test_a_board_that_gets_a_new_boot_py_is_to_be_plugged_in_again(battleship):
    drive, advice = board(boot_py="old"), "unplug the board and plug it in again"
    assert advice in battleship("deploy", drive)[1]
    assert advice not in battleship("deploy", drive)[1]
    assert advice not in battleship("deploy", "folder")[1]
    assert advice in battleship("deploy", "--zip")[1]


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
    drives.install(drive, {"lib/old.py": b"1", "settings.toml": b"s", "code.py": b"old"})
    drives.install(drive, {"lib/new.py": b"2", "settings.toml": b"t", "code.py": b"new"})
    assert set(contents(drive)) == {
        "boot_out.txt",
        "lib/new.py",
        "settings.toml",
        "code.py",
        bundle.MANIFEST,
    }


@pytest.mark.exhaustive
def test_a_pupils_program_goes_on_and_a_plain_deploy_brings_the_game_back(battleship):
    drive = board()
    Path("mine.py").write_text("print('hi')", encoding="utf-16")
    battleship("deploy", drive, "--code", "mine.py")
    assert contents(drive)["code.py"] == b"print('hi')"
    battleship("deploy", drive)
    assert contents(drive)["code.py"] == GAME


@pytest.mark.parametrize("cause", ["9.2.1 or later", "ESP32S3", "neither empty", "KB free"])
def test_a_drive_that_will_not_do_is_left_untouched(battleship, monkeypatch, cause):
    model = "Adafruit QT Py with " + ("ESP32S3" if "ESP" in cause else "rp2350a")
    drive = board(version="9.2.0" if "9.2" in cause else "10.0.3", model=model, code_py="mine")
    if "empty" in cause:
        (drive / "boot_out.txt").unlink()
    if "free" in cause:
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=20_000))
    before = contents(drive)
    status, _, error = battleship("deploy", drive)
    assert (status, contents(drive)) == (2, before)
    assert cause in error


def test_a_write_that_does_not_stick_is_reported(battleship, monkeypatch):
    write = drives._write
    monkeypatch.setattr(drives, "_write", lambda path, data: write(path, data[:-1]))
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


def kinds(drive):
    return {path.suffix for path in (drive / "lib").rglob("*py")}


@needs_compiler
def test_compiled_and_source_installs_replace_each_other_and_edits_are_moved_aside(battleship):
    drive = board()
    battleship("deploy", drive)
    compiled = contents(drive)
    assert kinds(drive) == {".mpy"}
    assert {"code.py", "boot.py"} < set(compiled)
    assert "moved" not in battleship("deploy", drive, "--source")[1]
    assert kinds(drive) == {".py"}
    (drive / "lib/battleship/handheld.py").write_text("edited")
    assert "handheld.py to handheld_old1.py" in battleship("deploy", drive)[1]
    assert contents(drive) == {**compiled, "lib/battleship/handheld_old1.py": b"edited"}


@pytest.mark.parametrize("flags", [[], ["--source"]])
@pytest.mark.sampled
def test_an_install_with_the_first_releases_layout_is_replaced_whole(battleship, flags):
    battleship("deploy", board("fresh"), *flags)
    names = ["lib/battleship/" + n for n in ("app.py", "journal.py", "wizard/steps.py")]
    old = dict.fromkeys([*names, "lib/neopixel.py", "boot.py", "code.py"], b"old")
    drive = board()
    for name, data in old.items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(data)
    (drive / bundle.MANIFEST).write_text("".join(f"cba06b5736faf67e {name}\n" for name in old))
    (drive / "lib/battleship/wizard/.DS_Store").write_text("litter")
    assert "moved" not in battleship("deploy", drive, *flags)[1]
    assert contents(drive) == contents(Path("fresh"))
    assert not (drive / "lib/battleship/wizard").exists()


@needs_compiler
def test_a_version_that_is_not_known_gets_source_and_is_not_called_verified(battleship):
    status, output, _ = battleship("deploy", board(version="11.0.0-alpha.1"))
    assert (status, kinds(Path("CIRCUITPY"))) == (0, {".py"})
    assert "verified" not in output


def test_a_computer_with_no_compiler_installs_source_and_says_so(battleship, monkeypatch):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    monkeypatch.setattr(compiler, "_compile", compiler._compile.__wrapped__)
    status, output, _ = battleship("deploy", board())
    assert (status, kinds(Path("CIRCUITPY"))) == (0, {".py"})
    assert "no compiler" in output


@pytest.mark.parametrize(
    "rival",
    [
        *("battleship/app.py", "Battleship.py", "neopixel.mpy", "adafruit_display_text/label.py"),
        *("boot.txt", "lib/neopixel/old.py", "lib/battleship/handheld/old.py", "binascii.py"),
    ],
)
@pytest.mark.sampled
def test_what_would_run_in_place_of_our_files_is_moved_aside(battleship, rival):
    drive = board(notes_py="stays", neopixel_txt="stays")
    (drive / rival).parent.mkdir(parents=True, exist_ok=True)
    (drive / rival).write_text("theirs")
    assert battleship("deploy", drive)[1].count("moved your") == 1
    [now] = [name for name, data in contents(drive).items() if data == b"theirs"]
    assert now.replace("_old1", "") == rival != now


def test_hidden_files_do_not_make_a_folder_used(battleship):
    for name in (".fseventsd", ".Trashes", ".Spotlight-V100", "System Volume Information"):
        Path("stick", name).mkdir(parents=True)
    assert battleship("deploy", "stick")[0] == 0


def write(**files):
    for name, text in files.items():
        path = Path(name.replace("__", "/") + ".py")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


BOT = "import random\ndef choose_shot(view):\n    return random.choice(view.untried)\n"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("\nprint('hi'", "mine.py line 2: SyntaxError"),
        ("return", "mine.py line 1: SyntaxError"),
        ("import broken", "broken.py line 1: SyntaxError"),
        (BOT, "is a bot"),
        ("# to do", "nothing in it"),
        ("\nimport adafruit_dht", "mine.py line 2: it imports adafruit_dht"),
        ("from battleship.handhold import RED", "imports battleship.handhold"),
    ],
)
@pytest.mark.sampled
def test_a_program_that_cannot_start_is_refused_before_any_change(battleship, source, cause):
    write(mine=source, broken="if")
    status, _, error = battleship("--code", "mine.py", "deploy", board())
    assert (status, list(contents(Path("CIRCUITPY")))) == (2, ["boot_out.txt"])
    assert cause in error


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        ("import random\nrandom.shuffle([])", "mine.py line 2: a board has no random.shuffle"),
        ("from battleship.handheld import PINK", "mine.py line 1: ImportError"),
    ],
)
@pytest.mark.sampled
def test_a_doubtful_program_goes_on_with_a_warning_and_is_not_verified(battleship, source, warning):
    write(mine=source)
    status, output, _ = battleship("deploy", board(), "--code", "mine.py")
    assert (status, Path("CIRCUITPY/code.py").read_text()) == (0, source)
    assert warning in output
    assert "verified" not in output


def test_what_a_program_imports_goes_with_it_and_leaves_with_it(battleship):
    drive = board(sensor_py="")
    mine = "import helper, adafruit_display_text.bitmap_label, sensor"
    write(mine=mine, helper="from box import inner", lib__box__inner="", unused="")
    assert "verified" in battleship("deploy", drive, "--code", "mine.py")[1]
    brought = {"helper.py", "lib/box/inner.py"}
    assert set(contents(drive)) & {*brought, "unused.py"} == brought
    battleship("deploy", drive)
    assert set(contents(drive)) & {*brought, "sensor.py"} == {"sensor.py"}


@pytest.mark.exhaustive
def test_a_program_that_lives_only_on_the_board_is_never_taken_for_a_copy(battleship):
    drive = board(code_py="import helper", helper_py="x = 1")
    battleship("deploy", drive, "--code", drive / "code.py")
    battleship("deploy", drive)
    files = contents(drive)
    assert (files["code_old1.py"], files["helper.py"]) == (b"import helper", b"x = 1")


@pytest.mark.exhaustive
def test_a_classs_settings_and_bots_go_to_every_board_and_stay(battleship, monkeypatch):
    mounts = [board("E", settings_toml="WIFI = 1"), board("F")]
    monkeypatch.setattr(boards, "_mounts", lambda: mounts)
    write(room__bots__ada=BOT)
    Path("room/bots/._ada.py").write_bytes(b"\x00\x05\x16\x07")
    for brightness in (10, 20):
        settings = f"BATTLESHIP_BRIGHTNESS = {brightness}"
        Path("room/settings.toml").write_text(settings, encoding="utf-16")
        assert battleship("deploy", "--all", "--drive", "room")[1].count("verified") == 2
        battleship("deploy", "--all")
    for drive in mounts:
        assert (drive / "settings.toml").read_text() == settings
        assert [path.name for path in (drive / "bots").iterdir()] == ["ada.py"]
    assert [path.read_text() for path in Path().glob("*/*_old*")] == ["WIFI = 1"]


def test_a_classs_mistakes_are_named(battleship):
    assert "no settings.toml" in battleship("deploy", "E", "--drive", "room")[2]
    write(room__bots__ada=BOT + "random.shuffle([])")
    Path("room/settings.toml").write_text("BATTLESHIP_MUTE = 7")
    output = battleship("deploy", "E", "--drive", "room")[1]
    assert "ada.py line 4: a board has no random.shuffle" in output
    assert "BATTLESHIP_MUTE" in output
    write(room__bots__bob="print('hi')")
    assert "bob.py is not a bot" in battleship("deploy", "E", "--drive", "room")[2]


@pytest.mark.parametrize("model", ["Raspberry Pi Pico W", "Adafruit Feather RP2040"])
def test_a_board_that_may_not_run_the_game_is_not_called_verified(battleship, model):
    output = battleship("deploy", board(model=model + " with rp2040"))[1]
    assert "Warning" in output
    assert "verified" not in output


def test_a_pico_w_is_told_the_cure_and_its_price_and_the_cure_is_verified(battleship):
    output = battleship("deploy", board("W", model="Raspberry Pi Pico W with rp2040"))[1]
    assert "install the plain Pico's .uf2" in output
    assert "erases the drive" in output
    assert "all verified" in battleship("deploy", board("CURED"))[1]


def test_a_flag_of_the_simulators_is_refused_not_ignored(battleship):
    assert "--wiring is for the simulator" in battleship("--wiring", "chain", "deploy", "E")[2]
