# Name:
"""Lesson 7: a button, its pull-up and its bounce."""

import time

import battleship.handheld  # Leave this line at the top.
import board
import digitalio
import neopixel

GREEN = (0, 24, 0)
OFF = (0, 0, 0)

# Just the first LED of your own grid.
led = neopixel.NeoPixel(board.GP16, 1)

# The A button joins this pin to GND.
button = digitalio.DigitalInOut(board.GP10)
button.direction = digitalio.Direction.INPUT
# Task 1: turn on the pull-up.
button.pull = None

presses = 0

while True:
    # Task 2: is the value True or False while A is down?
    pressed = button.value

    if pressed:
        led[0] = GREEN
    else:
        led[0] = OFF

    # Task 3: count each press, and print the count.
    # Task 4: give the button time to stop bouncing.

    time.sleep(0.001)
