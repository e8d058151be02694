"""`battleship web`: puts the page's files, the runtime and our code into one HTML file."""

import html
import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

from battleship_sim.deploy.bundle import drive_files
from battleship_sim.errors import UserError
from battleship_sim.progress import progress
from battleship_sim.web import library
from battleship_sim.web.bytecode import compiled
from battleship_sim.web.contents import contents
from battleship_sim.web.inside.boards import FOR_A_PROGRAM, GAME
from battleship_sim.web.licences import editor_file, licences
from battleship_sim.web.packing import pack
from battleship_sim.web.runtime import Files, get_runtime

PAGE = Path(__file__).with_name("page")
MARK = "<!-- Written by `battleship web`. -->"
_STYLES = (
    "page",
    "handheld",
    "phone",
    "friend",
    "learning",
    "seas",
    "teacher",
    "tournament",
    "paper",
)
_NOT_MODULES = ("opening.js", "worker.js")


def write_page(path: Path, archive: Path | None, teacher: bool) -> None:
    """Write the pupils' page or the teacher's, with the runtime from an archive if one is named."""
    _check_target(path)
    with progress("Building the page"):
        page = make_page(get_runtime(archive), teacher).encode()
    scratch = path.with_name(path.name + ".part")
    try:
        scratch.write_bytes(page)
        scratch.replace(path)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None
    finally:
        scratch.unlink(missing_ok=True)
    advice = (
        "and keep it from pupils: it has the solutions" if teacher else "or put it on a web site"
    )
    print(f"{path}: {len(page) / 1e6:.1f} MB. Open it in Chrome or Edge, {advice}.")


def _check_target(path: Path) -> None:
    if path.is_dir() or path.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"{path}: name a file that ends in .html, like battleship.html")
    if not path.parent.is_dir():
        raise UserError(f"cannot write {path}: there is no folder called {path.parent}")
    if path.exists() and path.stat().st_size:
        with path.open("rb") as file:
            if MARK.encode() not in file.read(1000):
                raise UserError(
                    f"{path} is there already, and is not this page: choose another name"
                )


def make_page(runtime: Files, teacher: bool) -> str:
    """Give the whole page."""
    machine = {name: data for name, data in runtime.items() if name.startswith("pyodide")}
    machine["worker.js"] = (PAGE / "worker.js").read_bytes()
    machine["ace.js"] = editor_file("ace.js").read_bytes()
    with ThreadPoolExecutor() as pool:  # each takes some seconds
        disk = pool.submit(_disk, runtime)
        shown = contents(teacher)
    scripts = [
        f"<script>{_text('opening.js')}</script>",
        *_packed({"runtime": machine, "library": disk.result()}),
        f'<script type="application/json" id="contents">{_json(shown)}</script>',
        f'<script type="importmap">{_json({"imports": _modules()})}</script>',
    ]
    notices = (
        f"<details><summary>{html.escape(title)}</summary><pre>{html.escape(text)}</pre></details>"
        for title, text in licences().items()
    )
    fillings = {
        "style": f"{MARK}\n<style>{''.join(_text(name + '.css') for name in _STYLES)}</style>",
        "licences": "\n".join(notices),
        "scripts": "\n".join(scripts),
    }
    return re.sub(r"<!-- (\w+) -->", lambda gap: fillings[gap[1]], _text("index.html"))


def _disk(runtime: Files) -> Files:
    """Give the files that each worker starts with."""
    python = library.standard_library(runtime["python_stdlib.zip"])
    python |= library.adafruit_libraries() | library.our_code()
    disk = {f"/python/{name}": data for name, data in compiled(python, runtime).items()}
    game = drive_files()
    for name, data in drive_files(for_a_program=True).items():
        disk[f"{(GAME if name in game else FOR_A_PROGRAM).as_posix()}/{name}"] = data
    return disk


def _packed(packs: dict[str, Files]) -> list[str]:
    parts = [(name, *part) for name, files in packs.items() for part in pack(files)]
    return [
        f'<script type="text/plain" data-pack="{name}" data-size="{size}" '
        f'data-share="{done / len(parts):.2f}">{text}</script>'
        for done, (name, size, text) in enumerate(parts, 1)
    ]


def _modules() -> dict[str, str]:
    """Give each script an address that holds it. From there "./dom.js" can only be "dom.js"."""
    modules = {}
    for path in sorted(PAGE.glob("*.js")):
        if path.name not in _NOT_MODULES:
            script = _text(path.name).replace(' from "./', ' from "')
            script += f"//# sourceURL={path.name}"
            modules[path.name] = "data:text/javascript;charset=utf-8," + quote(script, " (){};,.=")
    return modules


def _json(value: object) -> str:
    return json.dumps(value).replace("<", "\\u003c")


def _text(name: str) -> str:
    return (PAGE / name).read_text("utf-8")
