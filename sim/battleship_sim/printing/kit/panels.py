"""The builder's choice of panels, and what follows from it: the sea's place and the supply."""

from dataclasses import dataclass

from battleship.device.layout import sea_window
from battleship.device.leds import LINEAR_MA, dark_ma
from battleship.settings.values import Settings
from battleship_sim.errors import UserError

SUPPLY_MA = {"usb": 500, "adapter": 1000}  # a breadboard's contacts are good for about 1 A
USUAL_PITCH = 10.0


@dataclass(frozen=True)
class Panels:
    """The two panels of a unit, each `width` by `height` LEDs."""

    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    @property
    def settings(self) -> Settings:
        """Give the settings of a unit that has these panels."""
        return Settings({"panel_width": self.width, "panel_height": self.height})

    @property
    def sea(self) -> tuple[range, range]:
        """Give the columns and the rows of LEDs that the sea takes."""
        left, top, size = sea_window(self.settings)
        return range(left, left + size), range(top, top + size)

    @property
    def plugs(self) -> bool:
        """Tell whether they are sold with JST-SM plugs and a bare pair of supply wires."""
        return self != WAVESHARE

    def pitch(self, given: float | None) -> float:
        """Give the millimetres from one LED to the next."""
        if given is None and self == WAVESHARE:
            raise UserError(
                f"the pitch of {self} panels is not known: measure from the first LED of a row to "
                "the last, divide by 15, and give that as --pitch"
            )
        return given or USUAL_PITCH

    def supply(self, given: str | None) -> str:
        """Give the supply that was asked for, or the simplest one that will do."""
        dark = dark_ma(self.settings)
        enough = [name for name, most in SUPPLY_MA.items() if dark + LINEAR_MA <= most]
        if enough and given in (None, *enough):
            return given or enough[0]
        name = given or "adapter"
        cure = "use --supply adapter" if enough else "choose smaller panels"
        raise UserError(
            f"a unit with {self} panels draws {dark} mA when dark, and --supply {name} gives "
            f"{SUPPLY_MA[name]} mA, with too little left to light them: {cure}"
        )


RECOMMENDED = Panels(8, 8)
STRIP = Panels(10, 10)
WAVESHARE = Panels(16, 10)
