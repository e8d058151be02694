"""Lesson 4: two units talking, noise and checksums.

A sends a diagonal line to the other unit. B sends it down a noisy cable.
"""

import random

from battleship.handheld import GREEN, Handheld


def checksum(text):
    """Boil some text down to a number that changes if the text does."""
    total = 0
    for letter in text:
        total += ord(letter)
    return total


def pack(text):
    """Make the line to send."""
    return text + "*" + str(checksum(text))


def unpack(line):
    """Give back the text that was packed, or None if the line was damaged."""
    text = line.split("*")[0]
    if pack(text) == line:
        return text
    return None


def add_noise(line):
    """Flip one bit of one letter, as a bad cable might."""
    at = random.randrange(len(line))
    return line[:at] + chr(ord(line[at]) ^ random.choice([1, 2, 4])) + line[at + 1 :]


unit = Handheld()
unit.write("A: send", "B: send with noise")
while True:
    button = unit.button()
    if button in ("a", "b"):
        unit.send(pack("clear"))
        for step in range(10):
            line = pack(str(step * 11))
            if button == "b" and random.random() < 0.5:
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
            unit.light(int(text) // 10, int(text) % 10, GREEN, "target")
