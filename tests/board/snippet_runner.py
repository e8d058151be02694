"""The code.py that tries each snippet, on a board or in the simulator. See snippets.txt."""

import json

import displayio
from microcontroller import nvm

BOOKMARK = 2000  # where nvm holds the number of the snippet that restarted the program
IMPORTS = """
import analogio, board, busio, digitalio, displayio, keypad, microcontroller, neopixel, os
import pwmio, random, supervisor, time
from digitalio import DigitalInOut, Direction, DriveMode, Pull
"""


def attempt(code, names):
    """Give the value of the code's last part, if that is an expression."""
    start, _, last = code.rpartition("; ")
    try:
        expression = compile(last, "snippet", "eval")
    except SyntaxError:
        exec(code, names)
        return "ok"
    exec(start, names)
    return repr(eval(expression, names))


common = {"__file__": __file__, "__name__": __name__}
exec(IMPORTS, common)
resume = int.from_bytes(nvm[BOOKMARK : BOOKMARK + 2], "big") % 0xFFFF
print()  # after whatever a restart has printed
with open("snippets.json") as lines:
    for number, line in enumerate(lines):
        if number < resume:
            continue
        setup, code, restart = json.loads(line)
        names = dict(common)
        try:
            if not (restart and number == resume):
                exec(setup, names)
            if restart and number != resume:
                nvm[BOOKMARK : BOOKMARK + 2] = number.to_bytes(2, "big")
                exec("supervisor.reload(); time.sleep(9)", names)
            result = attempt(code, names)
        except Exception as error:
            kind = "ImportError" if isinstance(error, ImportError) else type(error).__name__
            result = kind + ": " + str(error)
        print("=>", result.split("\n")[0])
        displayio.release_displays()
        for name in "abcpuk":
            if hasattr(names.get(name), "deinit"):
                names[name].deinit()
print("=> end")
