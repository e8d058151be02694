# Name:
"""Lesson 4: two units talking, noise and checksums.

A sends a diagonal line to the other unit.
B sends it down a noisy cable.
"""

from battleship.handheld import GREEN, Handheld


def checksum(text):
    """Boil some text down to one number."""
    # Task 1
    return 0


def pack(text):
    """Make the line to send."""
    # Task 2: "44" should become "44*104".
    return text


def unpack(line):
    """Give back the text, or None if the line is damaged."""
    # Task 3
    return line


# You need not change anything below here.
def add_noise(line):
    """Spoil some digits, as a bad cable might."""
    line = line.replace("2", "7", 1)
    return line.replace("5", "1", 1)


unit = Handheld()
unit.write("A: send", "B: send with noise")
while True:
    button = unit.button()
    if button in ["a", "b"]:
        unit.send(pack("clear"))
        for step in range(unit.size):
            line = pack(str(step * 11))
            if button == "b":
                line = add_noise(line)
            unit.send(line)

    line = unit.receive()
    if line is not None:
        text = unpack(line)
        if text is None:
            print("Damaged:", line)
        elif text == "clear":
            unit.clear()
        elif text.isdigit() and int(text) < 100:
            square = int(text)
            unit.light(square // 10, square % 10, GREEN, "target")
