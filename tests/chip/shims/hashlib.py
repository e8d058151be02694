"""CircuitPython 9.2's hashlib: only `new`, and only SHA-1."""

from uhashlib import sha1 as _sha1


def new(name):
    return {"sha1": _sha1}[name]()
