# Name:
"""Lesson 9: your own Battleship."""

import random

from battleship.handheld import BLUE, OFF, RED, WHITE, YELLOW, Handheld

unit = Handheld()
LENGTHS = [4, 3, 3, 2]


# PART ONE: stand-ins for the functions that you wrote before.
def light_square(square, colour, grid):
    # Task 1: bring yours from lesson 2b.
    unit.light(0, 0, colour, grid)


def move(square, button):
    # Task 1: bring yours from lesson 2b.
    return square


def name_of(square):
    # Task 1: bring yours from lesson 2b.
    return "?"


def ship_squares(start, length, down):
    # Task 2: bring yours from lesson 2b.
    return [start]


def fits(start, length, down):
    # Task 2: bring yours from lesson 3.
    return True


def answer(ship, earlier_shots, shot):
    # Task 3: bring yours from lesson 3.
    return "miss"


def choose_shot(view):
    # Task 4: bring yours from lesson 5 or 6.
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
    # Task 2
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
    # Task 3
    return "miss"


def colour_of(square, fleet, shots):
    """Give RED for a hit, WHITE for a miss, and OFF if untried."""
    # Task 3
    return OFF


def all_sunk(fleet, shots):
    """Give True if every square of every ship has been hit."""
    # Task 5
    return False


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
        # Task 5: have you won?

        # Task 4: the bot's turn.

        # Task 5: has the bot won?

unit.wait_for_button()
