"""What the real NeoPixel library stands on: the pixel buffer, and the wire to the LEDs."""

from importlib import import_module
from typing import Any

from battleship_sim.board.arguments import number, position, readable, whole
from battleship_sim.board.pins import Part, check_open

LED_MS = 0.03


def neopixel_write(output: Any, data: bytearray) -> None:
    """Stand in for the function of this name: tap the bytes on their way to the LEDs."""
    check_open(output._pin)
    chip, frame = Part.chip, readable(data)
    chip.spend(LED_MS * len(frame) / 3)
    pin = output._pin._place
    name = next((name for name in chip.wiring.pins.values() if name in pin.names), pin.id)
    chip.report.frames.append((chip.now, name, frame))
    chip.on_output()


def adapt_pixelbuf() -> None:
    """Make Adafruit's Python PixelBuf take, give and round colours as the chip's own does."""
    module: Any = import_module("adafruit_pixelbuf")
    members = {"_dim": module.PixelBuf.brightness.fset}
    module.PixelBuf = type("PixelBuf", (_AsOnTheChip, module.PixelBuf), members)


class _AsOnTheChip:
    """Goes in front of the library's class, whose attributes it uses."""

    _asked = 1.0

    def __init__(self: Any, size: int, *, byteorder: str = "BGR", **options: Any) -> None:
        library: Any = super()
        if set(byteorder) - set("RGBWP") or set("RGB") - set(byteorder):
            raise ValueError("Invalid byteorder")
        library.__init__(whole(size), byteorder=byteorder, **options)

    @property
    def brightness(self) -> float:
        """From 0 to 1. The chip works in 256ths, rounded down."""
        return self._asked

    @brightness.setter
    def brightness(self: Any, share: float) -> None:
        self._asked = min(max(number(share), 0.0), 1.0)
        self._dim(int(self._asked * 256) / 256)

    def __getitem__(self: Any, where: int | slice) -> object:
        if isinstance(where, slice):
            return tuple(self[index] for index in range(len(self))[where])
        return tuple(self._getitem(position(self, where, len(self))))

    def __setitem__(self: Any, where: int | slice, value: Any) -> None:
        if not isinstance(where, slice):
            self._set_item(position(self, where, self._pixels), *self._parse_color(value))
        else:
            places, size = range(len(self))[where], self.bpp
            if len(value) == size * len(places):  # the numbers in one flat row
                value = [tuple(value[at : at + size]) for at in range(0, len(value), size)]
            elif len(value) != len(places):
                counts = f"expected {len(places)}, got {len(value)}"
                raise ValueError(f"Unmatched number of items on RHS ({counts}).")
            for place, colour in zip(places, value, strict=True):
                self._set_item(place, *self._parse_color(colour))
        if self.auto_write:
            self.show()

    def _parse_color(self: Any, colour: Any) -> Any:
        library: Any = super()
        if isinstance(colour, int | float):
            return library._parse_color(int(colour) & 0xFFFFFF)
        if not isinstance(colour, tuple | list):
            raise TypeError(f"object '{type(colour).__name__}' isn't a tuple or list")
        if len(colour) not in (3, 4):
            raise ValueError("color length must be 3-4")
        rgb = [(int(part) if isinstance(part, float) else whole(part)) & 255 for part in colour[:3]]
        return library._parse_color((*rgb, *colour[3 : self.bpp]))
