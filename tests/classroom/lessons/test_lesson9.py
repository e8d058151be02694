import pytest

from battleship_sim.classroom.lessons import Lesson
from battleship_sim.classroom.lessons.borrowing import offers
from support.classes import released, solution

# It has a title, a blue sea, a blinking cursor, five ships, a shot more for a hit, and play again.
UNLIKE = """
import random
from battleship.handheld import *
pad = Handheld()
N = pad.size
def random_fleet():
    rows = list(range(N))
    ships = []
    for n in (5, 4, 3, 3, 2):
        at = rows.pop(random.randrange(len(rows))) * 10 + random.randrange(N - n + 1)
        ships.append(tuple(range(at, at + n)))
    return ships
def choose_shot(v):
    near = [s for h in v.hits for s in v.neighbours(h) if s in v.untried]
    return (near or v.untried)[0]
class Side:
    def __init__(self, grid):
        self.ships, self.shots, self.grid = random_fleet(), [], grid
        self.left = {s for ship in self.ships for s in ship}
        self.colours = {}
    def paint(self, s, colour=None):
        pad.light(s // 10, s % 10, colour or self.colours.get(s, (0, 0, 2)), self.grid)
    def shoot(self, s):
        hit = s in self.left
        self.left.discard(s)
        self.shots.append(s)
        self.colours[s] = (40, 0, 0) if hit else (20, 20, 20)
        self.paint(s)
        pad.beep(200 if hit else 900, 0.3)
        return hit
while True:
    pad.clear()
    pad.write("SEA WAR", "Press A")
    pad.wait_for_button()
    us, them = Side("own"), Side("target")
    for s in range(100):
        if max(divmod(s, 10)) < N:
            them.paint(s)
    for s in us.left:
        us.paint(s, GREEN)
    row = column = 3
    tick = 0
    while us.left and them.left:
        tick += 1
        at = row * 10 + column
        them.paint(at, (20, 0, 20) if tick % 8 < 5 else None)
        pad.sleep(0.03)
        key = pad.button()
        if key:
            them.paint(at)
        row = (row + (key == "down") - (key == "up")) % N
        column = (column + (key == "right") - (key == "left")) % N
        if key == "a" and at not in them.shots:
            pad.write(f"Shots: {len(them.shots) + 1}")
            if not them.shoot(at):
                while us.left and us.shoot(choose_shot(pad.view_of(us.ships, us.shots))):
                    pass
    pad.write("Glug glug" if them.left else "Hooray")
    pad.wait_for_button()
"""
WIN = """        if all_sunk(bot_fleet, my_shots):
            unit.write("You win!")
            break
"""
WON, LOST = "all_sunk(bot_fleet, my_shots)", "all_sunk(my_fleet, bot_shots)"
LOSE = '            unit.write("The bot wins")\n            break\n'
RIGHT = {
    "nothing like the starter": UNLIKE,
    "other ships, a title and a long tune": {
        "[4, 3, 3, 2]": "[5, 2, 1]",
        "cursor = 0\n": 'cursor = 0\nunit.write("Ahoy!")\nunit.wait_for_button()\n',
        'unit.write("You win!")': 'unit.beep(440, 3)\n            unit.write("You win!")',
    },
    "the end is asked about at the top of the loop, and there is no pause": {
        "while True:": f"while not {WON} and not {LOST}:",
        WIN: "",
        LOSE: "            pass\n",
        "        unit.sleep(0.7)\n": "",
        "\nunit.wait_for_button()": f'\nunit.write("Winner:", "you" if {WON} else "bot")',
    },
    "pages of rules, and then B to start": {
        "cursor = 0\n": "cursor = 0\nfor page in range(4):\n    unit.wait_for_button()\n"
        'while unit.wait_for_button() != "b":\n    unit.beep()\n'
    },
    "a button, and not a pause, after each shot": {"unit.sleep(0.7)": "unit.wait_for_button()"},
    "a new game that starts by itself": {
        "            break\n": "            unit.sleep(3)\n            unit.clear()\n"
        "            my_fleet, bot_fleet = random_fleet(), random_fleet()\n"
        "            my_shots, bot_shots = [], []\n            continue\n"
    },
    "both shots on the screen": {'"Bot: " + name_of(shot), result': '"You: miss", "Bot:", result'},
    "a bot that takes its time": {"        # The bot's turn.\n": "        unit.sleep(2)\n"},
    "fire keeps the list of shots itself": {
        'a whole fleet."""\n': 'a whole fleet."""\n    shots.append(square)\n',
        "answer(ship, shots, square)": "answer(ship, shots[:-1], square)",
        "        my_shots.append(cursor)\n": "",
        "        bot_shots.append(shot)\n": "",
    },
}
WRONG = {
    "a cursor that does not wrap": (
        {"(row - 1) % unit.size": "max(0, row - 1)"},
        "1: From A10, up",
    ),
    "ships that overlap": ({"if not overlaps(ship, fleet)": "if True"}, "two ships are on square"),
    "ships that do not fit": (
        {"return start % 10 + length <= unit.size": "return start < 90"},
        "goes off the right",
    ),
    "an overlap at the first square only": (
        {"if has_ship(square, fleet):\n            return True": "return has_ship(square, fleet)"},
        "two ships are on square",
    ),
    "one fleet for both": ({"bot_fleet = random_fleet()": "bot_fleet = my_fleet"}, "of its own"),
    "the first ship only": ({'if result != "miss":': "if True:"}, "3: line 115: fire(45, "),
    "misses forgotten": (
        {"return WHITE": "return OFF"},
        'the white squares of the "target" grid are: none',
    ),
    "firing at my own fleet": (
        {"colour_of(cursor, bot_fleet": "colour_of(cursor, my_fleet"},
        "3: My hits so far",
    ),
    "no turn for the bot": (
        {"choose_shot(unit.view_of(my_fleet, bot_shots))": "0"},
        "choose_shot was not asked",
    ),
    "the bot's shots on the wrong grid": (
        {'bot_shots), "own")': 'bot_shots), "target")'},
        'not "own"',
    ),
    "the bot's shots not shown": (
        {'light_square(shot, colour_of(shot, my_fleet, bot_shots), "own")': "pass"},
        "4: The bot's hits so far",
    ),
    "a view of the wrong fleet": ({"view_of(my_fleet": "view_of(bot_fleet"}, "view does not match"),
    "a view of the wrong shots": (
        {"of(my_fleet, bot_shots)": "of(my_fleet, my_shots)"},
        "not match",
    ),
    "the stand-in bot": ({"in view.hits": "in []"}, "does not follow up its hits"),
    "a free shot for the bot": ({"elif cursor not in my_shots:": "else:"}, "free shot"),
    "my result told as the bot's": (
        {"        result = fire(shot, my_fleet, bot_shots)\n": ""},
        "4: The bot hit ",
    ),
    "my square told as the bot's": ({"name_of(shot)": "name_of(cursor)"}, "but the screen says"),
    "ships of one, which a chessboard cannot find": (
        {"[4, 3, 3, 2]": "[3, 1, 1, 1]", "if len(dark) > 0:": "if True:"},
        "That list is empty",
    ),
    "all_sunk is not called": ({"if " + WON: "if all_sunk"}, "think that a fleet is all sunk?"),
    "no win": ({WIN: ""}, "5: I sank every ship, but the game went on."),
    "no loss": (
        {LOSE: "            pass\n"},
        "5: The bot sank all of your ships, but the game went",
    ),
    "a silent end": ({'            unit.write("You win!")\n': ""}, "did not say who won"),
    "one ship is enough": (
        {"return False\n    return True": "return False\n        return True"},
        "5: ",
    ),
    "the same words": ({"The bot wins": "Game over", "You win!": "Game over"}, "says the same"),
    "the words swapped": ({"The bot wins": "You win", "You win!": "You lose"}, "I had lost"),
}


@pytest.mark.parametrize("program", RIGHT.values(), ids=RIGHT)
@pytest.mark.exhaustive
def test_right_work_passes(first_fault, program):
    assert first_fault(9, program if program == UNLIKE else solution(9, program)) is None


@pytest.mark.parametrize(("edits", "words"), WRONG.values(), ids=WRONG)
@pytest.mark.sampled
def test_wrong_work_is_told_what_it_did(first_fault, edits, words):
    assert words in first_fault(9, solution(9, edits))


def bring(program, number, source):
    """Take all that an earlier lesson offers, and give their names too."""
    starter = Lesson(number).starter.read_text("utf-8")
    names = [offer.name for offer in offers(program, source, starter)]
    for name in names:
        [program] = (each.merged for each in offers(program, source, starter) if each.name == name)
    return program, names


def test_earlier_functions_take_the_place_of_their_stand_ins(first_fault):
    program, brought = Lesson("9").starter.read_text("utf-8"), []
    for number in ("2b", "3", "4", "5"):
        program, names = bring(program, number, solution(number))
        brought += names
    assert " ".join(brought) == "light_square ship_squares move name_of fits answer choose_shot"
    assert "bring yours" not in program
    assert first_fault(9, program).startswith("2: ")  # which needs `overlaps` too


@pytest.mark.parametrize("bot", [solution(6), released(6)], ids=["today's", "the released one"])
@pytest.mark.exhaustive
def test_a_bot_comes_with_its_helpers(first_fault, bot):
    program, _ = bring(solution(9), "6", bot)
    assert "def weight" in program
    assert first_fault(9, program) is None


def test_a_function_comes_with_its_imports_and_constants_but_not_the_main_program():
    earlier = (
        "import math\nEDGE = math.floor(9.5)\nrow = 7\n"
        "def fits(start, length, down):\n    row = start // 10\n    return row <= EDGE\nprint(row)"
    )
    [offer] = offers("def fits():\n    pass\n    # Task\n\nfits()", earlier, "")
    assert offer.merged.startswith("import math\n\n\nEDGE = math.floor(9.5)\n\n\ndef fits(start")
    assert offer.merged.endswith("return row <= EDGE\n\nfits()")


@pytest.mark.parametrize(
    "earlier", [Lesson("3").starter.read_text("utf-8"), "def fits(:"], ids="ab"
)
def test_nothing_is_offered_from_a_lesson_that_is_untouched_or_unreadable(earlier):
    assert bring(Lesson("9").starter.read_text("utf-8"), "3", earlier)[1] == []
