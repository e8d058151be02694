"""To a board, in Chromium. Where there is firmware, the page's zip is booted on the rig."""

import zipfile
from pathlib import Path

import pytest

from battleship.computer import LONGEST_BOT_NAME
from battleship_sim import firmware
from support import emulator
from support.webpage import Tab

BOT = "def choose_shot(view):\n    return view.untried[-1]\n"
LABELLED = """from adafruit_display_text import bitmap_label
from battleship.handheld import RED, Handheld

Handheld().light(7, 7, RED)
print("é", bitmap_label.Label.__name__)
"""


def unzipped(path):
    with zipfile.ZipFile(path) as bundle:
        return {name: bundle.read(name) for name in bundle.namelist()}


def for_small_panels(tab, *answers):
    with tab.page.expect_download() as download:
        tab.page.click("#board")
        for side in tab.page.locator("#question input").all():
            side.fill("8")
        for answer in answers:
            tab.answer(answer)
    return download.value.suggested_filename, download.value.path()


@pytest.mark.parametrize("source", [LABELLED, BOT], ids=["program", "bot"])
def test_the_zip_is_the_one_that_deploy_makes(tab, battleship, source):
    tab.write(source)
    name, path = for_small_panels(tab, "yes", "nameless")
    place = Path("drive", "bots/mine.py" if source == BOT else "mine.py")
    place.parent.mkdir(parents=True)
    place.write_bytes(source.encode())
    settings = (firmware.ROOT / "settings.toml").read_bytes()
    small = settings.replace(b"WIDTH = 10", b"WIDTH = 8").replace(b"HEIGHT = 10", b"HEIGHT = 8")
    Path("drive/settings.toml").write_bytes(small)
    code = [] if source == BOT else ["--code", place]
    assert battleship("deploy", "--zip", "--drive", "drive", *code)[0] == 0
    assert (name, unzipped(path)) == ("mine.zip", unzipped("battleship.zip"))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("x = 1\nif x\n    pass", "SyntaxError"),
        ("\nfrom machine import Pin", "this is MicroPython code"),
        ("def choose_shot(view):\n    return f'{'a'}'", "the other kind of quotes"),
    ],
)
def test_what_deploy_refuses_is_refused_on_its_line(tab, source, cause):
    downloads = []
    tab.page.once("download", lambda download: downloads.append(download))
    tab.write(source)
    tab.page.click("#board")
    tab.answer("yes")
    tab.answer("nameless")
    assert cause in tab.wait_for("#status", "cannot go on a board")
    assert (tab.marked(), downloads) == ([2], [])


def test_one_file_is_given_if_that_is_enough_and_with_any_doubts(tab):
    tab.write("import random\nrandom.shuffle([])\n1 / 0\n")
    name, path = tab.download("#board", "one", "nameless")
    assert (name, path.read_text()) == ("code.py", tab.code())
    assert "ZeroDivisionError" in tab.wait_for("#status", "has no random.shuffle")
    assert sorted(tab.marked("warning")) == [2, 3]
    tab.write(LABELLED)
    assert tab.download("#board", "one", "nameless")[0] == "mine.zip"
    tab.wait_for("#status", "the game comes without bitmap_label")


def test_a_bots_one_file_has_a_name_that_a_unit_lists(context, built):
    tab = Tab(context, built.as_uri() + "#lesson-5").opened()
    name, path = tab.download("#board", "one", ("yes", "Zoë" * 13))
    assert (name[:6], name[-12:]) == ("ZoëZoë", "- lesson5.py")
    assert len(name.encode()) <= LONGEST_BOT_NAME
    assert path.read_text("utf-8").startswith("# Name: " + "Zoë" * 13)


@pytest.mark.skipif(bool(emulator.why_unavailable()), reason=emulator.why_unavailable())
def test_the_pages_zips_start_under_real_circuitpython(tab):
    tab.write(LABELLED)
    program = unzipped(for_small_panels(tab, "yes", "nameless")[1])
    with emulator.rig(drive=program) as units:
        units.wait(6000)
        assert "é Label" in units.console[1]
    tab.page.click("nav a")
    with emulator.rig(drive=unzipped(for_small_panels(tab, "yes")[1])) as units:
        units.wait(6000)
        assert "Play computer" in units.text(1)
