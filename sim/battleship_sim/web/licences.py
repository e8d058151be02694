"""The notices that must travel with what is packed into the page."""

from importlib.metadata import distribution
from pathlib import Path

from battleship_sim.errors import UserError
from battleship_sim.web.library import PACKAGES
from battleship_sim.web.runtime import VERSION

FOLDER = Path(__file__).with_name("licences")
_RUNTIME = {
    f"Pyodide {VERSION}": "pyodide.txt",
    "Python": "python.txt",
    "Emscripten and musl": "emscripten.txt",
    "Terminus Font": "terminus.txt",
}


def editor_file(name: str) -> Path:
    """Find a file that sim/wheel_hooks.py added as we were installed. A checkout has none."""
    path = Path(str(distribution("battleship-handheld").locate_file(f"battleship_editor/{name}")))
    if not path.is_file():
        raise UserError("the page's editor is missing: install the project with pip again")
    return path


def licences() -> dict[str, str]:
    """Give each part's name, and its licence."""
    texts = {"Battleship": _licence_of("battleship-handheld")}
    texts |= {title: (FOLDER / name).read_text("utf-8") for title, name in _RUNTIME.items()}
    texts["The Ace editor"] = editor_file("LICENSE").read_text("utf-8")
    for package in PACKAGES:
        texts[f"{package} {distribution(package).version}"] = _licence_of(package)
    return {title: text for title, text in texts.items() if text}


def _licence_of(package: str) -> str:
    files = distribution(package).files or []
    notices = [f for f in files if ".dist-info" in f.parts[0] and f.name.startswith("LICEN")]
    return "\n\n".join(notice.read_text("utf-8") for notice in notices)
