"""The files of a CIRCUITPY drive, gathered from the installed packages."""

from __future__ import annotations

from importlib.metadata import distribution
from pathlib import Path

from battleship_sim import firmware
from battleship_sim.errors import UserError
from battleship_sim.textfiles import decode

_ADAFRUIT = {
    "neopixel": ["neopixel.py"],
    "ticks": ["adafruit_ticks.py"],
    "displayio-ssd1306": ["adafruit_displayio_ssd1306.py"],
    "displayio-sh1106": ["adafruit_displayio_sh1106.py"],
    "display-text": ["adafruit_display_text/__init__.py", "adafruit_display_text/label.py"],
}


def drive_files(program: Path | None = None) -> dict[str, bytes]:
    """Give each file's place on the drive and its contents, with code.py last."""
    files = {}
    licences = []
    for library, names in _ADAFRUIT.items():
        package = distribution("adafruit-circuitpython-" + library)
        for name in names:
            files["lib/" + name] = Path(str(package.locate_file(name))).read_bytes()
        licence = package.read_text("licenses/LICENSE") or package.read_text("LICENSE")
        licences.append(f"{package.name} {package.version}\n\n{licence}")
    files["lib/adafruit_licences.txt"] = "\n\n".join(licences).encode()
    for path in sorted(firmware.LIBRARY.rglob("*.py")):
        files["lib/battleship/" + path.relative_to(firmware.LIBRARY).as_posix()] = path.read_bytes()
    for name in ("settings.toml", "boot.py", "code.py"):
        files[name] = (firmware.ROOT / name).read_bytes()
    if program:
        if not program.is_file():
            raise UserError(f"--code {program}: there is no such file")
        files["code.py"] = decode(program.read_bytes()).encode()  # a board reads only plain UTF-8
    return files
