"""The mouse against a stand-in with a cursor and no sentences. test_window.py has the game."""

import pytest

from battleship.device.buttons import NAMES, step_cursor
from battleship.rules import square_name
from battleship_sim.board.lettering import Reading
from battleship_sim.board.wiring import parse_wiring
from battleship_sim.desk.views.pointer import point_at


class Toy:
    """Its cursor wraps within `room`, and its big letters follow a press late."""

    edition = "battleship"
    tapping = False

    def __init__(self, size="10", grid="target", room=(10, 10), lag_ms=0, length=1):
        self.wiring = parse_wiring(f"size={size}")
        self.grid, self.room, self.lag_ms = grid, room, lag_ms
        self.length = length  # of a ship in hand
        self.cursor, self.big, self.moved_at, self.now = 0, "A1", 0, 0
        self.hand, self.held, self.chosen = None, set(), []

    def tap(self, button, _milliseconds=0):
        if button == "a":
            self.chosen.append(self.cursor)
        self.cursor = step_cursor(self.cursor, NAMES.index(button), *self.room)
        self.moved_at = self.now

    def read(self):
        return Reading(self.big, ("",) * 5)

    def squares(self, grid):
        lit = range(self.cursor, self.cursor + self.length) if grid == self.grid else ()
        return [(9, 9, 0) if square in lit else (0, 0, 0) for square in range(100)]

    def click(self, square, grid="target", then_ms=9000):
        (left, top, _), wiring = self.wiring.window, self.wiring
        row, column = divmod(square, 10)
        point_at(
            self, grid, (left + column + 0.5) / wiring.width, (top + row + 0.5) / wiring.height
        )
        self.wait(then_ms)

    def wait(self, ms):
        for _ in range(ms // 20):
            self.now += 20
            if self.big != "SUNK" and self.now - self.moved_at > self.lag_ms:
                self.big = square_name(self.cursor)
            if self.hand:
                self.hand.step(self.now)


@pytest.mark.parametrize("lag_ms", [0, 300])
@pytest.mark.parametrize(("size", "side"), [("10", 10), ("8", 8), ("16x10", 10), ("32x8", 8)])
def test_a_double_click_on_a_far_square_chooses_it_once(size, side, lag_ms):
    toy, far = Toy(size, room=(side, side), lag_ms=lag_ms), 11 * (side - 1)
    toy.click(far, then_ms=100)
    toy.click(far)
    assert toy.chosen == [far]


def test_one_click_only_aims_and_the_latest_square_wins():
    toy = Toy()
    for square in (99, 99, 45):
        toy.click(square, then_ms=40)
    toy.wait(3000)
    assert (toy.cursor, toy.chosen) == (45, [])


def test_the_first_click_on_the_cursor_only_aims_and_a_double_click_presses_a_once():
    toy = Toy()
    toy.click(0)
    assert toy.chosen == []
    toy.click(0, then_ms=160)
    toy.click(0)
    assert toy.chosen == [0]


def test_a_ship_in_hand_stops_at_the_edge_and_the_next_click_drops_it():
    toy = Toy(grid="own", room=(10, 6), length=5)
    toy.click(39, "own")
    assert (toy.cursor, toy.chosen) == (35, [])
    toy.click(39, "own")
    assert toy.chosen == [35]


@pytest.mark.parametrize("square", [0, 57])
def test_clicks_on_the_grid_without_the_cursor_come_to_nothing(square):
    toy = Toy()
    toy.click(square, "own")
    toy.click(square, "own")
    assert (toy.cursor, toy.chosen) == (0, [])


def test_a_click_with_no_cursor_or_beside_the_sea_is_not_kept_for_later():
    toy = Toy("16x10")
    point_at(toy, "target", 0.02, 0.5)
    toy.big = "SUNK"
    toy.click(33, then_ms=2000)
    toy.big = "A1"
    toy.wait(2000)
    assert (toy.cursor, toy.chosen) == (0, [])


def test_clicks_beyond_the_cursors_reach_choose_nothing():
    toy = Toy(room=(8, 8))
    for square in (37, 38, 38, 38):
        toy.click(square)
    assert (toy.cursor, toy.chosen) == (37, [])


def test_a_key_takes_over_from_the_mouse():
    toy = Toy()
    toy.click(99, then_ms=60)
    toy.click(99, then_ms=60)
    toy.held.add("b")
    toy.wait(60)
    toy.held.clear()
    toy.wait(3000)
    assert toy.cursor != 99
    assert not toy.chosen
