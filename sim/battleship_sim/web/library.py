"""Gathers the Python that the page runs: part of the standard library, Adafruit's, and ours."""

import io
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import battleship_sim
from battleship_sim import firmware
from battleship_sim.classroom.lessons import all_lessons
from battleship_sim.programs.differences import LEFT_OUT_OF_THE_PAGE
from battleship_sim.web.runtime import Files

PACKAGES = (
    "adafruit-blinka",
    "adafruit-blinka-displayio",
    "adafruit-circuitpython-bitmap-font",
    "adafruit-circuitpython-display-text",
    "adafruit-circuitpython-displayio-sh1106",
    "adafruit-circuitpython-displayio-ssd1306",
    "adafruit-circuitpython-neopixel",
    "adafruit-circuitpython-pixelbuf",
    "adafruit-circuitpython-ticks",
    "adafruit-circuitpython-typing",
    "adafruit-platformdetect",
    "charset-normalizer",
    "typing-extensions",
)
_ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "cp1252", "latin_1", "utf_", "unicode_")
_OTHER_BOARDS = ("adafruit_blinka/board/", "adafruit_blinka/microcontroller/")
_OUR_BOARD = ("generic_agnostic_board", "microcontroller/__init__.py")


def standard_library(archive: bytes) -> Files:
    """Unpack what is wanted of Pyodide's zip. From a zip, Python compiles each module twice."""
    left_out = LEFT_OUT_OF_THE_PAGE.split()
    files = {}
    with zipfile.ZipFile(io.BytesIO(archive)) as library:
        for name in library.namelist():
            top, _, rest = name.removesuffix(".py").partition("/")
            wanted = rest.startswith(_ENCODINGS) if top == "encodings" else top not in left_out
            wanted |= name == "email/__init__.py"  # importlib.metadata imports that much
            if wanted and name.endswith(".py"):
                files[name] = library.read(name)
    return files


def adafruit_libraries() -> Files:
    """Copy Blinka and the drivers as they are installed here, less Blinka's other boards."""
    files = {}
    for package in PACKAGES:
        for path in distribution(package).files or []:
            name = path.as_posix()
            elsewhere = name.startswith(_OTHER_BOARDS) and not any(p in name for p in _OUR_BOARD)
            if path.suffix in (".py", ".json", ".bdf") and not elsewhere and ".." not in name:
                files[name] = path.read_binary()
    return files


def our_code() -> Files:
    """Copy the firmware and the simulator, laid out as in the installed package."""
    files = {}
    for package in (firmware.LIBRARY, Path(battleship_sim.__file__).parent):
        for path in sorted(package.rglob("*.py")):
            if path.relative_to(package).parts[0] != "drive":  # it holds the solutions
                files[path.relative_to(package.parent).as_posix()] = path.read_bytes()
    for name in ("boot.py", "code.py", "settings.toml"):
        files["battleship_sim/drive/" + name] = (firmware.ROOT / name).read_bytes()
    for lesson in all_lessons().values():
        for path in (lesson.starter, lesson.worksheet):
            name = path.relative_to(firmware.ROOT).as_posix()
            files["battleship_sim/drive/" + name] = path.read_bytes()
    return files
