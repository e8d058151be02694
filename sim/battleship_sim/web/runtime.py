"""Gets Pyodide, which is Python built for a browser. It is fetched once, checked and cached."""

import hashlib
import http.client
import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
import zlib
from pathlib import Path, PurePosixPath

from platformdirs import user_cache_path

from battleship_sim.errors import UserError

# The page uses Pyodide's memory snapshots, which are private: rerun its tests to change these.
VERSION = "314.0.8"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
RELEASE = (
    f"https://github.com/pyodide/pyodide/releases/download/{VERSION}/pyodide-core-{VERSION}.tar.bz2"
)
_HOW_TO_GET_IT = (
    f"On a computer that is online, download {RELEASE} or run `npm pack pyodide@{VERSION}`. "
    "Then name that file with --runtime"
)
NPM_SECONDS = 180
SILENCE_SECONDS = 30

Files = dict[str, bytes]


class NoRuntimeError(Exception):
    """Why one source gave no sound runtime."""


def cache_folder() -> Path:
    """Give the place where the runtime is kept."""
    cache = os.environ.get("BATTLESHIP_CACHE") or user_cache_path("battleship", False)
    return Path(cache, f"pyodide-{VERSION}")


def get_runtime(archive: Path | None = None) -> Files:
    """Give the runtime's files from an archive if one is named, else the cache, else the net."""
    try:
        files = _read(archive or cache_folder())
    except NoRuntimeError as error:
        if archive:
            raise UserError(f"--runtime {archive}: {error}. {_HOW_TO_GET_IT}") from None
        if cache_folder().exists():
            _say(f"The copy of Pyodide in {cache_folder()} is damaged.")
        files = _download()
    else:
        if not archive:
            return files
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (cache_folder() / name).write_bytes(data)
    except OSError as error:
        _say(f"Pyodide could not be kept in {cache_folder()} for next time: {error.strerror}")
    return files


def _read(path: Path) -> Files:
    if path.is_dir():  # the cache, or a download that a browser has unpacked
        return _checked({n: (path / n).read_bytes() for n in SHA256 if (path / n).is_file()})
    if not path.exists():
        raise NoRuntimeError("there is no such file")
    return _unpack(path.read_bytes())


def _download() -> Files:
    failures = []
    for source, fetch in (("npm", _from_npm), ("its own release", _from_release)):
        try:
            return _unpack(fetch())
        except NoRuntimeError as error:
            failures.append(f"{source}: {error}")
    raise UserError(f"cannot get Pyodide ({'; '.join(failures)}). {_HOW_TO_GET_IT}")


def _from_npm() -> bytes:
    npm = shutil.which("npm")
    if not npm:
        raise NoRuntimeError("it is not installed")
    _say(f"Getting Pyodide {VERSION} through npm, this once.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--fetch-retries=0"]
        try:
            subprocess.run(command, cwd=folder, capture_output=True, timeout=NPM_SECONDS)
            return Path(folder, f"pyodide-{VERSION}.tgz").read_bytes()
        except (OSError, subprocess.TimeoutExpired):
            raise NoRuntimeError(f"`npm pack pyodide@{VERSION}` failed") from None


def _from_release() -> bytes:
    _say(f"Getting {RELEASE}, this once.")
    try:
        with urllib.request.urlopen(RELEASE, timeout=SILENCE_SECONDS) as reply:
            return bytes(reply.read())
    except (OSError, http.client.HTTPException) as error:
        raise NoRuntimeError(str(getattr(error, "reason", error))) from None


def _unpack(archive: bytes) -> Files:
    files = {}
    try:
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            for member in tar:
                name = PurePosixPath(member.name).name
                if name in SHA256 and member.isfile() and (file := tar.extractfile(member)):
                    files[name] = file.read()
    except (tarfile.TarError, OSError, EOFError, zlib.error):
        raise NoRuntimeError("it is damaged, or is not a .tgz or .tar.bz2 archive") from None
    return _checked(files)


def _checked(files: Files) -> Files:
    for name, digest in SHA256.items():
        if name not in files:
            raise NoRuntimeError(f"it has no {name}, so it is not Pyodide {VERSION}")
        if hashlib.sha256(files[name]).hexdigest() != digest:
            raise NoRuntimeError(f"its {name} is damaged, or is not from Pyodide {VERSION}")
    return files


def _say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)
