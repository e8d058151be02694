"""The last resort: say where the program went wrong, and leave the save alone."""

from __future__ import annotations

import traceback

from battleship.buttons import A
from battleship.output.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.hardware import Hardware


def trace(error: BaseException) -> list[str]:
    """Give the lines of an error's traceback."""
    return "".join(traceback.format_exception(None, error, error.__traceback__)).splitlines()


def whereabouts(lines: list[str], file_name: str = "") -> str:
    """Find the last place in a traceback, or the last in one file, as "app.py line 12"."""
    place = ""
    for line in lines:
        parts = line.split('"')
        if len(parts) == 3 and parts[0].strip() == "File" and parts[1].endswith(file_name):
            name = parts[1].replace("\\", "/").split("/")[-1]
            place = name + parts[2].split(",")[1]
    return place


def report(hardware: Hardware, error: Exception) -> None:
    """Show a crash on the console and the OLED, and restart when A is pressed."""
    hardware.open_leds().show()
    hardware.sound.play((), 0)
    lines = trace(error)
    for line in lines:
        print("# " + line)
    words = wrap("Crashed: " + whereabouts(lines) + "\n" + lines[-1])[:4]
    hardware.text.write(words + ["Game kept. A: restart"])
    hardware.text.flush()
    while hardware.buttons.poll(hardware.now()) != A:
        hardware.sleep(20)
    hardware.restart()
