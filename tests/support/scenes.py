"""Games set up to a known point, and ways to read the lights."""

from battleship.rules import check_fleet
from support.table import Table

RED, WHITE, BLUE, GREEN = (17, 0, 0), (4, 4, 4), (0, 0, 14), (0, 16, 0)


def lit(table, grid, unit=1):
    return [square for square, rgb in enumerate(table.grid(unit, grid)) if any(rgb)]


def hulls(table, grid="own"):
    """List the squares that show an unhit ship, in any of its shades."""
    return [s for s, (red, _, blue) in enumerate(table.grid(1, grid)) if blue > max(red, 2)]


def solo(**settings):
    table = Table(first=0, **settings).to_battle("Play computer")
    table.expect(1, "Your turn")
    return table


def ship_at(table, seat, ship, unit=1):
    """List the squares of one ship. Ship -1 is the open water."""
    game = table.game(unit)
    chart = check_fleet(table.saved(unit).fleet(seat), game.options)
    return [square for square in game.waters.squares if chart[square] == ship + 1]


def ships_at(table, seat):
    return sorted(s for ship in table.game().waters.ships for s in ship_at(table, seat, ship))


def await_turn(table):
    """Skip the computer's shots, as an impatient player would."""
    deadline = table.now + 20_000
    while "Your turn" not in table.text(1):
        assert table.now < deadline, table.text(1)
        table.wait(50)
        table.press(1, "left right" if "A: skip" in table.text(1) else "")


def skip_to_result(table, unit=1):
    """Wait for the last sinking to be told, skip the cheering, and wait until A is heeded."""
    table.wait(1800)
    while "A: skip" in table.text(unit):
        table.press(unit, "left")
    table.wait(800)


def win(table, misses=0):
    """Beat the computer, and go on to the result."""
    sink_them_all(table, misses)
    skip_to_result(table)


def sink_them_all(table, misses=0):
    """Beat the computer, with so many misses first. It must be too weak to win meanwhile."""
    for square in ship_at(table, 1, -1)[:misses] + ships_at(table, 1):
        await_turn(table)
        table.fire(1, square)


def screens_seen(table, ms, unit=1):
    """Wait, and list what the OLED showed, each time that it had finished changing."""
    seen = []
    for _ in range(ms // 20):
        table.wait(20)
        words = " ".join(table.text(unit).split())
        if not table.unit[unit].hardware.text.busy and words not in seen[-1:]:
            seen.append(words)
    return seen
