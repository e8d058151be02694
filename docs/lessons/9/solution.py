"""Lesson 9: your own Battleship."""

import random

from battleship.handheld import BLUE, OFF, RED, WHITE, YELLOW, Handheld

unit = Handheld()
LENGTHS = [4, 3, 3, 2]


# PART ONE: the functions from lessons 2b, 3 and 5.
def light_square(square, colour, grid):
    """Light a square, from its number."""
    row = square // 10
    column = square % 10
    unit.light(row, column, colour, grid)


def ship_squares(start, length, down):
    """Give a list of a ship's squares."""
    squares = []
    for step in range(length):
        if down:
            squares.append(start + step * 10)
        else:
            squares.append(start + step)
    return squares


def move(square, button):
    """Give the square that a button moves the cursor to."""
    row = square // 10
    column = square % 10
    if button == "right":
        column = (column + 1) % unit.size
    elif button == "left":
        column = (column - 1) % unit.size
    elif button == "down":
        row = (row + 1) % unit.size
    elif button == "up":
        row = (row - 1) % unit.size
    return row * 10 + column


def name_of(square):
    """Give a square's name, like "D7"."""
    return "ABCDEFGHIJ"[square // 10] + str(square % 10 + 1)


def fits(start, length, down):
    """Give True if the whole ship is on the grid, or else False."""
    if down:
        return start // 10 + length <= unit.size
    return start % 10 + length <= unit.size


def answer(ship, earlier_shots, shot):
    """Give "miss", "hit" or "sunk"."""
    if shot not in ship:
        return "miss"
    for square in ship:
        if square != shot and square not in earlier_shots:
            return "hit"
    return "sunk"


def choose_shot(view):
    for hit in view.hits:
        for square in view.neighbours(hit):
            if square in view.untried:
                return square

    dark = []
    for square in view.untried:
        if (square // 10 + square % 10) % 2 == 0:
            dark.append(square)
    if len(dark) > 0:
        return random.choice(dark)
    return random.choice(view.untried)


# PART TWO: new functions.
def has_ship(square, fleet):
    """Give True if any ship of the fleet is on the square."""
    for ship in fleet:
        if square in ship:
            return True
    return False


def overlaps(ship, fleet):
    """Give True if the fleet has any of this ship's squares."""
    for square in ship:
        if has_ship(square, fleet):
            return True
    return False


def random_fleet():
    """Give a list of ships, in places chosen by chance."""
    fleet = []
    while len(fleet) < len(LENGTHS):
        length = LENGTHS[len(fleet)]
        row = random.randrange(unit.size)
        column = random.randrange(unit.size)
        start = row * 10 + column
        down = random.choice([True, False])
        if fits(start, length, down):
            ship = ship_squares(start, length, down)
            if not overlaps(ship, fleet):
                fleet.append(ship)
    return fleet


def fire(square, fleet, shots):
    """Give "miss", "hit" or "sunk", for a shot at a whole fleet."""
    for ship in fleet:
        result = answer(ship, shots, square)
        if result != "miss":
            return result
    return "miss"


def colour_of(square, fleet, shots):
    """Give RED for a hit, WHITE for a miss, and OFF if untried."""
    if square not in shots:
        return OFF
    if has_ship(square, fleet):
        return RED
    return WHITE


def all_sunk(fleet, shots):
    """Give True if every square of every ship has been hit."""
    for ship in fleet:
        for square in ship:
            if square not in shots:
                return False
    return True


# PART THREE: the game.
my_fleet = random_fleet()
bot_fleet = random_fleet()
my_shots = []
bot_shots = []
cursor = 0

for ship in my_fleet:
    for square in ship:
        light_square(square, BLUE, "own")
unit.write("Aim, and press A")

while True:
    light_square(cursor, YELLOW, "target")
    button = unit.wait_for_button()
    colour = colour_of(cursor, bot_fleet, my_shots)
    light_square(cursor, colour, "target")

    if button != "a":
        cursor = move(cursor, button)
        unit.write(name_of(cursor))
    elif cursor not in my_shots:
        # Your turn.
        result = fire(cursor, bot_fleet, my_shots)
        my_shots.append(cursor)
        colour = colour_of(cursor, bot_fleet, my_shots)
        light_square(cursor, colour, "target")
        unit.write("You: " + name_of(cursor), result)
        unit.sleep(0.7)
        if all_sunk(bot_fleet, my_shots):
            unit.write("You win!")
            break

        # The bot's turn.
        shot = choose_shot(unit.view_of(my_fleet, bot_shots))
        result = fire(shot, my_fleet, bot_shots)
        bot_shots.append(shot)
        light_square(shot, colour_of(shot, my_fleet, bot_shots), "own")
        unit.write("Bot: " + name_of(shot), result)
        if all_sunk(my_fleet, bot_shots):
            unit.write("The bot wins")
            break

unit.wait_for_button()
