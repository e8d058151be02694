"""A game and a Check in Firefox, which is driven through Mozilla's own Marionette."""

import json
import os
import shutil
import socket
import time
from pathlib import Path

import pytest

from battleship_sim.desk.pilot import Pilot
from support.classes import solution
from support.webpage import PATIENCE_MS, RECORD, SPY, Tab

FIREFOX = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")


class Page:
    """As much of Playwright's page as a `Tab` needs to play."""

    def __init__(self, firefox):
        self.firefox = firefox

    def evaluate(self, script, argument=None):
        call = f"const it = {script}; return it?.call ? it({json.dumps(argument)}) : it"
        return self.firefox.execute_script(call, sandbox=None)

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)


class FirefoxTab(Tab):
    def __init__(self, firefox):
        self.page = Page(firefox)

    def wait_for(self, selector, words):
        give_up = time.monotonic() + PATIENCE_MS / 1000
        text = f"document.querySelector({selector!r})?.textContent ?? ''"
        while words not in (shown := self.page.evaluate(text)):
            assert time.monotonic() < give_up, shown
            time.sleep(0.1)
        return shown


@pytest.fixture
def firefox(built):
    if not FIREFOX:
        pytest.skip("no Firefox: install it, or name it in FIREFOX")
    driver = pytest.importorskip("marionette_driver.marionette")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    firefox = driver.Marionette(bin=FIREFOX, port=port, headless=True, gecko_log="firefox.log")
    firefox.start_session()
    firefox.set_window_rect(width=1366, height=768)
    yield firefox
    firefox.cleanup()


def test_a_game_is_played_and_a_lesson_is_checked_and_kept(firefox, built):
    spied = f"<head><script>{SPY}; window.record = {RECORD}</script>".encode()
    Path("page.html").write_bytes(built.read_bytes().replace(b"<head>", spied, 1))
    firefox.navigate(Path("page.html").absolute().as_uri() + "?speed=20")
    tab, pilot = FirefoxTab(firefox), Pilot("Quick game", 1)
    tab.wait_for("#unit-1 .words", "Play computer")
    tab.play([pilot], lambda: pilot.finished)
    assert "winner: " in tab.page.evaluate("() => window.record()")

    firefox.find_element("id", "lessons-link").click()
    tab.wait_for("#status", "lesson1.py is kept")
    tab.page.evaluate("source => { ace.edit('editor').setValue(source) }", solution(1))
    firefox.find_element("id", "check").click()
    tab.wait_for("#status", "Passed! 3 of 3")
    firefox.refresh()
    tab.wait_for("#lesson select", "\u2713 Lesson 1")
    assert tab.code() == solution(1)
