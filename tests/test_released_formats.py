"""What a release stored or sent must open in every later one. Never change these fixtures."""

import struct
import zlib
from pathlib import Path

import pytest

from battleship.computer.habits import recall
from battleship.link.cable import Cable
from battleship.link.frames import FrameReader
from battleship.link.status import Status
from battleship.play.record import Recorder
from battleship.rules.audit import audit
from battleship.rules.log import Log
from battleship.rules.options import SMALL_SEA, parse_options
from battleship.settings.file import parse
from battleship.storage.log_book import LogBook
from battleship.storage.save import HABITS, HABITS_AT
from battleship_sim.board.flash import Flash
from battleship_sim.board.wiring import PICO_PINS
from battleship_sim.desk.saves import Save
from support.table import Table

FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")
FORMAT_3 = FORMAT_1.with_name("format-3")


@pytest.mark.exhaustive
def test_two_saves_one_with_a_torn_record_resume_and_finish_their_match():
    table = Table(2)
    for number, unit in table.unit.items():
        unit.flash = Flash(Save(FORMAT_1 / f"unit-{number}.bin").nvm)
        unit.power_on()
    app = table.app(1)
    assert (app.settings.brightness, app.settings.mute, app.settings.options) == (50, True, 19)
    assert (app.session.saved.log.match.wins, app.session.saved.log.match.points) == (
        [0, 1],
        [0, 5],
    )
    assert list(table.fleet(1)) == [92, 155, 2, 52, 132]
    assert list(table.game(1).seas[0].shots) == [71, 31, 4, 60, 64]
    table.wait(300)  # the torn answer is given again
    assert list(table.game(1).seas[0].shots) == [71, 31, 4, 60, 64, 5, 3, 14, 42, 86]
    table.play()
    assert table.saved(1).log.data == table.saved(2).log.data
    assert "cheated" not in table.text(1) + table.text(2)


def test_version_2_saves_open_with_their_set_up_log_book_habits_and_weapons():
    table = Table(2)
    for number, unit in table.unit.items():
        unit.flash = Flash(Save(FORMAT_2 / f"unit-{number}.bin").nvm)
        unit.power_on()
    settings, journal = table.app(1).settings, table.session(1).journal
    assert (settings.brightness, settings.games, settings.level) == (50, 3, "admiral")
    assert settings.options == parse_options("weapons name-hits hints-1")
    book = LogBook(journal)
    assert (book.scores[0], book.best(0, SMALL_SEA), book.stars[0]) == ([1, 0], 15, 3)
    assert book.partner_score == [0, 1]
    assert any(recall(journal.latest(HABITS)[HABITS_AT:])[1])
    assert list(table.fleet(1)) == [23, 119, 175, 137, 166]
    assert [use.square for use in table.game(1).uses] == [97, 78, 4, 68, 66]
    table.play(until=lambda: table.game(1).winner is not None)
    table.wait(1000)
    assert table.saved(1).log.data == table.saved(2).log.data
    audit(table.saved(1).log, 1)


def test_a_version_3_save_opens_with_its_kind_of_led_and_its_half_placed_fleet():
    table = Table()
    table.unit[1].flash = Flash(Save(FORMAT_3 / "unit-1.bin").nvm)
    table.restart()
    settings = table.app().settings
    assert (settings.brightness, settings.led_kind, settings.level) == (50, "ws2812b", "hard")
    assert LogBook(table.session().journal).stars[0] == 3
    table.choose(1, "Resume game")
    table.expect(1, "Go on placing")
    assert list(table.app().screen.fleet) == [0, 10, 255, 255, 255]


@pytest.mark.parametrize("folder", [FORMAT_1, FORMAT_2], ids=["1", "2"])
def test_a_wire_capture_gives_the_game_that_was_played(folder):
    reader, log, lines = FrameReader(), None, []
    recorder = Recorder(lines.append, "battleship")
    for status in map(Status.unpack, reader.feed((folder / "wire.bin").read_bytes())):
        if not log and status.attachment[:1] == b"S":
            log = Log(status.attachment)
            recorder.begin(log)
        elif log and status.attachment and status.offset == len(log.data):
            log.check(status.attachment)
            log.apply(status.attachment)
            recorder.update(log)
    assert reader.dropped == 0
    assert lines == (folder / "record.txt").read_text().splitlines()
    audit(log, 0)
    audit(log, 1)


def test_a_record_and_a_settings_file_still_open(battleship):
    assert battleship("referee", FORMAT_1 / "record.txt")[1].endswith("2, 49 shots, 5 unhit\n")
    found = parse((FORMAT_1 / "settings.toml").read_bytes(), list(PICO_PINS))
    assert found == ({"edition": "sea-battle", "pin_buzzer": "GP19"}, [])


def test_the_protocol_page_shows_a_true_frame():
    cable = Cable(bytes.fromhex("01020304"), bytes.fromhex("0a0b0c7e"))
    sent = cable.transmit()
    page = (Path(__file__).parents[1] / "docs" / "protocol.md").read_text(encoding="utf-8")
    assert sent.hex(" ") in " ".join(page.split())


def test_the_save_can_be_read_by_its_description_alone():
    nvm = (FORMAT_1 / "unit-2.bin").read_bytes()[:4096]
    offset, kinds = 5, b""
    while nvm[offset] != 0xFF:
        end = offset + 1 + nvm[offset]
        assert nvm[end : end + 2] == struct.pack(">H", zlib.crc32(nvm[offset:end], offset) & 0xFFFF)
        offset, kinds = end + 2, kinds + nvm[offset + 1 : offset + 2]
    assert nvm[:5] == b"BSHP\x01"
    assert kinds.replace(b"f", b"").startswith(b"gkCCFA")
