"""The set-up wizard. It runs in place of the game, so it may simply wait for each answer."""

from __future__ import annotations

from battleship.journal import FOREIGN, NEWER
from battleship.settings import CHOICES
from battleship.wizard.checks import check_buttons, check_buzzer, check_cable
from battleship.wizard.panels import find_layout
from battleship.wizard.questions import Questions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.hardware import Hardware

_ERASE = "The save memory has other data in it. Erase it?"


def run_wizard(hardware: Hardware) -> None:
    """Work out the wiring, test the other parts, and restart into the game."""
    hardware.open_leds().show()  # LEDs keep their last picture through a restart
    questions = Questions(hardware)
    if hardware.journal.state == FOREIGN and questions.yes_or_no(_ERASE):
        hardware.journal.rewrite([])
    hardware.settings.wizard = False  # so that switching off is always a way out
    hardware.choices.save()
    _find_oled(hardware, questions)
    find_layout(hardware, questions)
    hardware.choices.save()
    check_buttons(hardware, questions)
    check_buzzer(hardware, questions)
    check_cable(hardware, questions)
    if hardware.journal.state in (FOREIGN, NEWER):
        questions.tell("Not saved: the memory is in use. Copy the next lines to settings.toml.")
    else:
        questions.tell("Saved. To keep it in settings.toml too, copy the next lines.")
    names = [name for name, _ in CHOICES]
    for name in names[names.index("oled") :]:
        value = getattr(hardware.settings, name)
        if isinstance(value, bool):
            value = "yes" if value else "no"
        written = str(value) if isinstance(value, int) else f'"{value}"'
        questions.tell(f"BATTLESHIP_{name.upper()} = {written}")
    hardware.restart()


def _find_oled(hardware: Hardware, questions: Questions) -> None:
    """The two controllers look alike, and each shows rubbish under the other's driver."""
    settings = hardware.settings
    while not questions.yes_or_no("SET-UP WIZARD\nCan you read this clearly?"):
        settings.oled = "sh1106" if settings.oled == "ssd1306" else "ssd1306"
        hardware.open_oled()
