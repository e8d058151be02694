# Name:
"""Lesson 6: fire where a ship is most likely to be."""


def weight(ship, states):
    """Give the points for one place where a ship might be."""
    points = 1
    # Task 1: give 0 if the ship could not be there.
    # Task 2: give many more points if it covers a hit.
    return points


# You need not change anything below here.
def add_heat(heat, ship, states):
    """Add one place's points to each of its squares."""
    points = weight(ship, states)
    if points != 0:
        for square in ship:
            heat[square] += points


def choose_shot(view):
    states = []
    for square in range(100):
        states.append(view.state(square))

    # Slide each ship along every row, and down every column.
    heat = [0] * 100
    for length in view.afloat:
        for line in range(view.size):
            for along in range(view.size + 1 - length):
                start = line * 10 + along
                across = range(start, start + length)
                add_heat(heat, across, states)
                start = along * 10 + line
                upright = range(start, start + 10 * length, 10)
                add_heat(heat, upright, states)
    view.draw(heat)

    best = view.untried[0]
    for square in view.untried:
        if heat[square] > heat[best]:
            best = square
    return best
