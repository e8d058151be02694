"""An OLED module as seen from its I2C bus: commands and data in, a picture out."""

WIDTH, HEIGHT = 128, 64
_SHARED_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_SSD1306_ARGUMENTS = {**_SHARED_ARGUMENTS, 0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}
_DATA = 0x40


class Oled:
    """An SSD1306 fills a window that was set; an SH1106 runs along one page, two columns in."""

    def __init__(self, controller: str = "ssd1306") -> None:
        self.pages = bytearray(WIDTH * HEIGHT // 8)
        self.contrast = 255
        self._paged = controller == "sh1106"
        self._arguments = _SHARED_ARGUMENTS if self._paged else _SSD1306_ARGUMENTS
        self._command: list[int] = []
        self._columns, self._rows = (0, WIDTH - 1), (0, 7)
        self._column = self._row = 0

    def transfer(self, data: bytes) -> None:
        """Take one I2C write."""
        if data and data[0] == _DATA:
            for byte in data[1:]:
                self._draw(byte)
        else:
            for byte in data[1::2]:
                self._obey(byte)

    def _draw(self, byte: int) -> None:
        x = self._column - 2 if self._paged else self._column
        if 0 <= x < WIDTH:
            self.pages[self._row % 8 * WIDTH + x] = byte
        self._column += 1
        if not self._paged and self._column > self._columns[1]:
            self._column = self._columns[0]
            self._row = self._row + 1 if self._row < self._rows[1] else self._rows[0]

    def _obey(self, byte: int) -> None:
        self._command.append(byte)
        code, *values = self._command
        if len(values) < self._arguments.get(code, 0):
            return
        self._command = []
        if code == 0x81:
            self.contrast = values[0]
        elif not self._paged:
            if code == 0x21:
                self._columns, self._column = (values[0], values[1]), values[0]
            elif code == 0x22:
                self._rows, self._row = (values[0], values[1]), values[0]
        elif code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif 0xB0 <= code <= 0xB7:
            self._row = code & 7
