# Name:
"""Lesson 8: an LED's current, and the power budget."""

from battleship.handheld import OFF, Handheld

unit = Handheld()
BUDGET_MA = 350
LEDS = 2 * unit.size * unit.size  # in both panels
PICTURE = [(255, 0, 0)] * 8 + [(255, 255, 255)] * 8


def led_ma(colour):
    """Give the mA of one LED, with a colour like (255, 0, 0)."""
    # Task 1
    return 0


def unit_ma(colours):
    """Give the mA of the whole unit, from every LED's colour."""
    # Task 2
    return 0


def brightness(colours, budget):
    """Give how bright these colours may be, from 0 to 1."""
    # Task 3
    return 1


colours = PICTURE + [OFF] * (LEDS - len(PICTURE))

while True:
    shown = []
    for red, green, blue in colours:
        # Task 4: dim each of the three parts.
        shown.append((red, green, blue))

    for n in range(len(PICTURE)):
        unit.light(n // 8, n % 8, shown[n])
    total = round(unit_ma(shown))
    unit.write("Lit: " + str(total) + " mA", "Press a button")
    unit.wait_for_button()

    unit.clear()
    total = round(unit_ma([OFF] * LEDS))
    unit.write("Dark: " + str(total) + " mA", "Press a button")
    unit.wait_for_button()
