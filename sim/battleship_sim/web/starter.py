# Name:
"""Your own program. Change something, and press Run."""

from battleship.handheld import BLUE, RED, Handheld

unit = Handheld()
unit.write("Press A")

for column in range(10):
    unit.light(4, column, BLUE)  # row, column, colour
    unit.sleep(0.05)

while True:
    button = unit.wait_for_button()
    print("You pressed", button)
    if button == "a":
        unit.light(4, 4, RED, "target")
        unit.write("Hit!")
        unit.beep()
