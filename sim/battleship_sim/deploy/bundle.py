"""The files of a CIRCUITPY drive, gathered from the installed packages."""

import hashlib
import io
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from battleship_sim import firmware
from battleship_sim.deploy import compiler

MANIFEST = "lib/battleship/installed.txt"  # what was put here, to tell it from the owner's files
_ADAFRUIT = {
    "neopixel": ["neopixel.py"],
    "ticks": ["adafruit_ticks.py"],
    "displayio-ssd1306": ["adafruit_displayio_ssd1306.py"],
    "displayio-sh1106": ["adafruit_displayio_sh1106.py"],
    "display-text": ["adafruit_display_text/__init__.py", "adafruit_display_text/label.py"],
}
_FOR_OWN_PROGRAMS = {  # the simulator can import these, so a board should too
    "display-text": [
        f"adafruit_display_text/{name}.py"
        for name in ("bitmap_label", "outlined_label", "scrolling_label", "text_box")
    ]
}


def drive_files(source: bool = False, for_a_program: bool = False) -> dict[str, bytes]:
    """Give each file's place on the drive and its contents, with code.py last.

    lib/ is compiled, unless `source` is asked for or this computer has no compiler. It has more of
    Adafruit's libraries `for_a_program` of the user's own.
    """
    files = {}
    licences = []
    for library, names in _ADAFRUIT.items():
        package = distribution("adafruit-circuitpython-" + library)
        for name in names + (_FOR_OWN_PROGRAMS.get(library, []) if for_a_program else []):
            files["lib/" + name] = Path(str(package.locate_file(name))).read_bytes()
        licence = package.read_text("licenses/LICENSE") or package.read_text("LICENSE")
        licences.append(f"{package.name} {package.version}\n\n{licence}")
    files["lib/adafruit_licences.txt"] = "\n\n".join(licences).encode()
    for path in sorted(firmware.LIBRARY.rglob("[!.]*.py")):
        files["lib/battleship/" + path.relative_to(firmware.LIBRARY).as_posix()] = path.read_bytes()
    for name in ("settings.toml", "boot.py", "code.py"):
        files[name] = (firmware.ROOT / name).read_bytes()
    return files if source or not compiler.available() else compiler.compile_library(files)


def digest(data: bytes) -> str:
    """Give a file's fingerprint, as the manifest has it."""
    return hashlib.sha256(data).hexdigest()[:16]


def with_manifest(files: dict[str, bytes], kept: dict[str, str] | None = None) -> dict[str, bytes]:
    """Add the manifest, just before code.py.

    `kept` has the digests of earlier files that stay, and "" for a file not to be listed.
    """
    digests = {name: digest(data) for name, data in files.items()} | (kept or {})
    listing = "".join(f"{digests[name]} {name}\n" for name in sorted(digests) if digests[name])
    ordered = {name: data for name, data in files.items() if name != "code.py"}
    return {**ordered, MANIFEST: listing.encode(), "code.py": files["code.py"]}


def zipped(files: dict[str, bytes]) -> bytes:
    """Give a zip of a drive's files and their manifest."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, data in with_manifest(files).items():
            bundle.writestr(name, data)
    return archive.getvalue()
