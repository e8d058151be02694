"""The Play view, opened as a file: its keys, its zoom, its records, and a unit's USB lead."""

import pytest

from battleship.link.frames import FrameReader
from battleship.link.status import busy_signal
from battleship.rules.match import Match
from support.duel import Duel
from support.webpage import CHROMEBOOK, TAP, Tab

# A board's two ports. The first is its console, which prints, and the second speaks in frames.
SERIAL = """(frame) => {
  const port = (says) => ({
    heard: [],
    getInfo: () => ({ usbVendorId: 0x239a, usbProductId: 0x80f4 }),
    async open() {
      if (this.readable || !window.plugged) throw new DOMException("", "NetworkError");
      this.readable = new ReadableStream({
        async pull(stream) {
          await new Promise((resolve) => setTimeout(resolve, 100));
          if (!window.plugged) throw new DOMException("", "NetworkError");
          stream.enqueue(says);
        },
      });
      this.writable = new WritableStream({ write: (bytes) => void this.heard.push(...bytes) });
    },
    async setSignals() {},
    async close() {
      if (this.readable.locked || this.writable.locked) throw new TypeError("locked");
      this.readable = this.writable = null;
    },
  });
  window.ports = [port(new TextEncoder().encode("# ~\\t~\\r\\n")), port(new Uint8Array(frame))];
  const allowed = [];
  window.plugged = true;
  navigator.serial.requestPort = async () => ports[allowed.push(ports[allowed.length]) - 1];
  navigator.serial.getPorts = async () => (plugged ? allowed : []);
}"""
PRINT = """async ([unit, lines]) => {
  const [{ keepRecord }, store] = [await import("records.js"), await import("store.js")];
  const at = (key) => "work/first/desk-1/" + key;
  const read = (key) => store.read(at(key)) ?? "";
  const saves = { read, write: (key, value) => store.write(at(key), value) };
  for (const line of lines) keepRecord(saves, unit, line + "\\n");
}"""


@pytest.fixture(scope="module")
def one_game(browser, built):
    with browser.new_context(viewport=CHROMEBOOK) as context:
        yield Tab(context, built.as_uri()).opened()


@pytest.fixture
def game(one_game):
    one_game.page.focus("#desk")
    one_game.page.evaluate(TAP, ["Backspace"] * 2)
    one_game.wait_for("#unit-1 .words", "> Play computer")
    yield one_game
    assert one_game.is_sound_and_alone()


def test_a_file_says_how_to_play_a_friend_and_cannot_connect(game):
    game.page.click("#befriend")
    assert "battleship serve" in game.page.inner_text("#friend")
    assert game.page.is_hidden("#friend .invite")
    game.page.keyboard.press("Escape")


@pytest.mark.parametrize("closing", ["click", "Escape", "Enter"])
@pytest.mark.parametrize("button", ["#about", "#befriend", "#board"])
def test_after_a_dialog_enter_is_a_again(game, button, closing):
    game.page.keyboard.press("ArrowUp")
    game.page.click(button)
    leave = game.page.locator(
        "dialog[open] button", has_text=("Close", "Cancel")[button == "#board"]
    )
    leave.click() if closing == "click" else leave.press(closing)
    game.page.wait_for_function("document.activeElement.id === 'desk'")
    game.page.keyboard.press("Enter")
    game.wait_for("#unit-1 .words", "SETTINGS")
    assert game.page.locator("dialog[open]").count() == 0


def test_keys_go_by_their_place_and_are_labelled_as_they_are_printed(game):
    def press(code, key):
        for kind in ("keydown", "keyup"):
            game.page.dispatch_event("body", kind, {"code": code, "key": key})

    for code, key in (("KeyS", "\u044b"), ("KeyS", "s"), ("Comma", "w"), ("KeyW", "z")):
        press(code, key)  # on Russian, US, Dvorak and French keyboards
    game.page.wait_for_timeout(800)
    assert game.reading().lines[2].startswith("> ")
    assert game.page.inner_text("#unit-1 [data-key=move]") == "arrow keys"
    press("KeyQ", "a")
    assert game.page.get_attribute("#unit-1 [data-action=cover]", "aria-checked") == "true"
    assert game.page.inner_text("#unit-1 [data-key=cover]") == "A"
    press("KeyQ", "a")


@pytest.mark.parametrize("screen", [CHROMEBOOK, {"width": 1920, "height": 970}])
def test_zooming_in_makes_the_game_larger_and_leaves_all_of_it_in_reach(game, screen):
    sizes = []
    for zoom in (0.8, 1, 1.1, 1.25, 1.5, 2):
        game.page.set_viewport_size({side: round(px / zoom) for side, px in screen.items()})
        desk, unit = (game.page.locator(part).bounding_box() for part in ("#desk", "#unit-1"))
        sizes.append(round(unit["width"] * zoom))
        assert (unit["x"] >= desk["x"], unit["y"] >= desk["y"]) == (True, True)
        fits = game.page.evaluate("desk.scrollHeight <= desk.clientHeight")
        assert fits or zoom > 1
    game.page.set_viewport_size(CHROMEBOOK)
    assert sizes == sorted(set(sizes))


def test_a_units_usb_port_is_found_again_and_its_console_is_never_written_to(game):
    game.page.evaluate(SERIAL, list(busy_signal(b"unit", b"nonc", 10)))
    game.page.click("#befriend")
    game.page.click("#friend .if-serial .port")
    game.wait_for("#friend .standing", "try its other one")
    game.page.click("#friend .port.if-lost")
    game.wait_for("#befriend", "USB: joined")
    game.touch_words("Play linked", by="click")
    game.wait_for("#unit-1 .words", "Other unit is busy")

    game.page.evaluate("plugged = false")
    game.wait_for("#befriend", "USB: waiting")
    game.page.evaluate("plugged = true; ports[1].heard = []")
    game.page.wait_for_function("ports[1].heard.length > 100")
    console, data = game.page.evaluate("ports.map((port) => port.heard)")
    assert console == []
    assert FrameReader().feed(bytes(data))
    game.page.click("#befriend")
    game.page.click("#friend .leave")
    game.page.wait_for_function("ports.every((port) => !port.readable)")
    game.page.keyboard.press("Escape")


def test_the_record_is_of_the_latest_game_and_a_finished_one_outlasts_a_rematch(game, battleship):
    duel = Duel(Match(0)).run()
    second, first = duel.nodes  # so that unit 2 is the one in seat 0
    for unit, node in ((1, first), (2, second))[::-1]:
        game.page.evaluate(PRINT, [unit, node.console])
    winner = f"winner: {1 + first.score().winner},"
    assert winner not in first.console[-1]
    assert winner in battleship("referee", game.download("#record")[1])[1]

    game.page.evaluate(PRINT, [1, first.console[:6]])
    game.page.click("#record")
    assert "cannot check" in game.wait_for("#question", "not over")
    game.answer("no")
    assert winner in battleship("referee", game.download("#record", "yes")[1])[1]

    game.page.click("#two")
    game.wait_for("#unit-2 .words", "> Play linked")
    game.page.click("#cable")
    game.wait_for("#unit-2 .words", "> Play computer")
    game.page.keyboard.press("Enter")
    game.wait_for("#unit-2 .words", "YOUR FLEET")
    assert "this unit is player" not in game.record(2)
    assert game.download("#record", "unfinished")[1].read_text() == game.record(2) != game.record()
    game.page.click("#two")
