import pytest

from support.in_process import play

START = "from battleship.handheld import RED, Handheld\nunit = Handheld()\nrow = 1\n"
SLIPS = {
    "unit.light(0, 0, GREEN)": "Add GREEN to the line at the top",
    "unit.light(0, 0, red)": "Did you mean RED?",
    "unit.light(0, 0, RED, target)": 'it needs quotes: "target"',
    "unit.light(rwo, 0, RED)": "Did you mean row?",
    "unit.write(Hello)": "put quotes round a word",
    "unit.lite(0, 0, RED)": "Did you mean light?",
    "unit.light(0, 0)": "a row, a column and a colour",
    "def f(a): pass\nf()": "the same number of things in brackets",
    "unit.light(D7, RED)": "a square's numbers, and not its name",
    '"AB"(row)': "use [ ]",
    "[[1, 2] [3, 4]]": "Is a comma missing",
    "[08]": "no 0 in front",
    "[].append(1, 2)": "a second pair of brackets",
    "row = 1\nelse: pass": "under its if",
    "if row =< 2: pass": "cannot read this line",
    "while true: pass": "Did you mean True?",
    "random.choice([1])": "Put this line at the top: import random",
    "from battleship.handheld import PINK": "You can import Handheld, OFF, RED",
    'unit.write("A" + row)': "Put str( ) round the number",
    "unit.size()": "it takes no ( )",
    "for n in 5: pass": "use range( )",
    '"AB"[row / 1]': "Divide with //",
    '"AB"[2]': "They count from 0",
    "import random; random.choice([])": "That list is empty",
    "print(1) + 1": "no return",
    "assert row == 2": "This test fails",
    "if row = 1: pass": "use two: ==",
    "if row == 1\n    pass": "ends in a colon",
    "if row == 1:\npass": "four more spaces",
    "  row = 2": "wrong number of spaces",
    'unit.write("Hi)': "a quote at each end",
    "unit.light(0, 0, RED": "Count the brackets",
    "return row": "inside its function",
    "def f():\n    row = row + 1\nf()": "a value in this function",
}


@pytest.mark.parametrize("slip", SLIPS)
@pytest.mark.sampled
def test_a_common_slip_gets_a_plain_sentence_at_its_own_line(slip):
    fault = play(START + slip, 3000).fault
    assert fault.line >= 4
    assert SLIPS[slip] in fault.cause
