"""The page as `battleship serve` gives it out. It is built once, and kept beside the runtime."""

import hashlib
import subprocess
import sys
from pathlib import Path

import battleship_sim
from battleship_sim import firmware
from battleship_sim.errors import UserError
from battleship_sim.web.runtime import cache_folder

# The page knows by this that it has a relay. As a file, it can reach nothing at all.
_ALONE, _WITH_A_RELAY = b"default-src 'none';", b"default-src 'none'; connect-src 'self';"


def kept_page() -> Path:
    """Give the place for the page of this very version."""
    folders = (
        firmware.LIBRARY,
        Path(battleship_sim.__file__).parent,
        firmware.ROOT / "docs/lessons",
    )
    files = [firmware.ROOT / name for name in ("boot.py", "code.py", "settings.toml")]
    files += sorted(path for folder in folders for path in folder.rglob("*.*"))
    digest = hashlib.sha256()
    for path in files:
        if path.is_file() and path.suffix != ".pyc":
            digest.update(path.read_bytes())
    return cache_folder().with_name("pages") / f"{digest.hexdigest()[:16]}.html"


def served_page(archive: Path | None) -> bytes:
    """Give the pupils' page. Building it takes much memory, so another process does that."""
    path = kept_page()
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", "battleship_sim", "web", str(path)]
        command += ["--runtime", str(archive)] if archive else []
        if subprocess.run(command, stdout=subprocess.DEVNULL).returncode:
            raise UserError("there is no page to serve")
        for older in set(path.parent.glob("*.html")) - {path}:
            older.unlink(missing_ok=True)
    return path.read_bytes().replace(_ALONE, _WITH_A_RELAY, 1)
