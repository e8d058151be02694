"""The real pygame window, on SDL's dummy screen."""

import os
import re
import select
import subprocess
import sys
import time

import pygame
import pytest

from battleship.rules import square_name
from battleship_sim.desk.views import handheld
from battleship_sim.desk.views.window import Window
from support.driver import simulator
from support.fingers import line_at


class User:
    def __init__(self, units):
        self.units = units
        self.window = Window(units.desk)

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))

    def settle(self, ms=400):
        self.window.frame()
        self.units.wait(ms)
        self.window.frame()

    def type(self, *keys, place=None):
        """`place` is what a US keyboard has there, if that is something else."""
        for key in keys:
            scancode = getattr(pygame, "KSCAN_" + (place or pygame.key.name(key)).upper())
            self.post(pygame.KEYDOWN, key=key, scancode=scancode)
            self.post(pygame.KEYUP, key=key, scancode=scancode)
            self.settle()

    def spot(self, unit, point):
        x, y = self.window.scene.pen(self.window.surface, unit - 1).point(*point)
        return round(x), round(y)

    def square(self, unit, grid, square):
        wiring = self.units.desk.units[unit - 1].wiring
        panel, side = handheld.sea_box(wiring, grid), wiring.window[2]
        x, y = (square % 10 + 0.5) * panel.w / side, (square // 10 + 0.5) * panel.h / side
        return self.spot(unit, (panel.x + x, panel.y + y))

    def click(self, spot, times=1):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * times:
            self.post(kind, pos=spot, button=1)
        self.settle(900)


@pytest.fixture
def user(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with simulator(tmp_path, units=2) as units:
        yield User(units)
    pygame.quit()


@pytest.mark.exhaustive
def test_a_double_click_fires_a_shot_that_is_drawn_in_its_colour_even_under_the_cover(user):
    units, window = user.units, user.window
    assert window.surface.width <= 1366
    assert window.surface.height <= 700
    for _ in range(4):
        user.type(pygame.K_f, pygame.K_RETURN)
    window.surface = pygame.display.set_mode((900, 700), pygame.RESIZABLE)
    unit = 1 if "Your turn" in units.text(1) else 2
    target = max(ships := [s for s, rgb in enumerate(units.grid(3 - unit, "own")) if any(rgb)])
    user.click(user.square(unit, "own", target), 2)
    assert (units.shots(), units.reading(unit).big) == ([], "A1")
    user.click(user.square(unit, "target", target), 2)
    user.settle(1200)
    assert [shot[1] for shot in units.shots()] == [square_name(target)]
    for viewer, grid in ((unit, "target"), (3 - unit, "own")):
        red, green, blue, _ = window.surface.get_at(user.square(viewer, grid, target))
        assert red > 200 > 120 > max(green, blue)

    user.type((pygame.K_p, pygame.K_q)[unit - 1])
    brightness = [max(window.surface.get_at(user.square(3 - unit, "own", s))[:3]) for s in ships]
    assert brightness[-1] > 200 > 100 > max(brightness[:-1])


@pytest.mark.exhaustive
def test_the_switches_a_game_pad_and_the_speaker_work(user):
    units, desk = user.units, user.units.desk
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        user.post(kind, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    user.settle()
    assert "> Pass and play" in units.text(1)
    user.window.speakers[0].set_pitch(440)
    assert pygame.mixer.get_busy()
    user.type(pygame.K_c)
    user.click(user.spot(2, handheld.POWER.center))
    assert (desk.cable, desk.units[1].powered) == ("off", False)
    user.type(pygame.K_2)
    units.expect(2, "BATTLESHIP")
    user.post(pygame.QUIT)
    user.window.frame()
    assert not user.window.open


def test_keys_go_by_their_place_and_the_mouse_works_a_menu(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with simulator(tmp_path) as units:
        user, first = User(units), units.text(1)
        user.type(ord("\u044b"), place="s")  # on a Russian keyboard
        second = units.text(1)
        user.type(pygame.K_w, place="comma")  # on Dvorak's
        assert units.text(1) == second != first
        user.type(pygame.K_z, place="w")  # on a French one
        assert (units.text(1), user.window.scene.keycaps) == (first, {"W": "Z"})

        oled = handheld.OLED
        monkeypatch.setattr(pygame.mouse, "get_pos", lambda: user.spot(1, oled.center))
        user.post(pygame.MOUSEWHEEL, y=-1)
        user.settle()
        assert units.text(1) == second
        row = units.reading(1).lines.index("  Play computer")
        user.click(user.spot(1, (oled.centerx, oled.y + oled.h * line_at(row)[1])))
        units.expect(1, "YOUR FLEET")
    pygame.quit()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_the_terminal_plays_with_the_keys_that_it_names():
    outer, inner = os.openpty()
    environment = {**os.environ, "TERM": "xterm-256color", "LINES": "24", "COLUMNS": "80"}
    command = [sys.executable, "-m", "battleship_sim", "--terminal"]
    with subprocess.Popen(command, stdin=inner, stdout=inner, env=environment) as process:

        def after(words, keys):
            seen, deadline = b"", time.monotonic() + 30
            while not re.search(words, seen):
                assert time.monotonic() < deadline, seen[-2000:]
                seen += os.read(outer, 65536) if select.select([outer], [], [], 0.1)[0] else b""
            os.write(outer, keys)

        try:
            after(b"> Play computer", b"\r")
            after(b"> Place at random", b"\r")
            after(b"> Ready", b"\r")
            after(b"Your turn", b"\x1b[B\r")
            after(rb"You (missed|hit) at B1\b", b"q")  # the computer may have fired at B1 or B10
            after(b"1: B1", b"")
            assert process.wait(20) == 0
        finally:
            process.kill()


@pytest.mark.parametrize("size", ["8x8", "16x10"])
@pytest.mark.sampled
def test_the_mouse_places_a_ship_by_hand_on_any_panel(tmp_path, monkeypatch, size):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    settings = "PANEL_WIDTH = {}\nPANEL_HEIGHT = {}".format(*size.split("x"))
    (tmp_path / "settings.toml").write_text(settings)
    with simulator(tmp_path) as units:
        user, [unit] = User(units), units.desk.units
        units.choose(1, "Play computer")
        while "by hand" not in units.text(1):
            assert units.now < 6000, units.text(1)
            units.press(1, "a")
            units.wait(800)
        units.choose(1, "Place by hand")
        side = unit.wiring.window[2]
        corner = 11 * (side - 1)
        user.click(user.square(1, "own", corner), 2)
        units.wait(1500)
        ship = [square for square, rgb in enumerate(unit.squares("own")) if rgb[2] > sum(rgb[:2])]
        assert ship == list(range(corner + 1 - side // 2, corner + 1))
    pygame.quit()
