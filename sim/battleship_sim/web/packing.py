"""Packs files as text that can stand in a page. page/packs.js unpacks them."""

import base64
import gzip
import json

from battleship_sim.web.runtime import Files

PART_BYTES = 400_000


def pack(files: Files) -> list[tuple[int, str]]:
    """Give the size and the text of each part.

    A line of JSON lists the names and sizes, and the contents follow. That is gzipped as a whole
    and written in base 85, with "." for "<", which HTML would not leave alone.
    """
    index = json.dumps([(name, len(data)) for name, data in files.items()])
    packed = gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)
    parts = [packed[at : at + PART_BYTES] for at in range(0, len(packed), PART_BYTES)]
    return [(len(p), base64.b85encode(p, pad=True).decode().replace("<", ".")) for p in parts]
