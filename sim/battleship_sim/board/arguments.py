"""Checks arguments as CircuitPython's own modules do, and with their words."""

from typing import Any


def whole(value: object) -> int:
    """Give an integer. The chip never rounds a float for you."""
    if not isinstance(value, int):
        raise TypeError(f"can't convert {type(value).__name__} to int")
    return int(value)


def number(value: object) -> float:
    """Give any number as a float."""
    if not isinstance(value, int | float):
        raise TypeError(f"can't convert {type(value).__name__} to float")
    return float(value)


def between(name: str, value: object, least: int, most: int) -> int:
    """Give an integer that must be in a range."""
    if not least <= (checked := whole(value)) <= most:
        raise ValueError(f"{name} must be {least}-{most}")
    return checked


def at_least(name: str, value: float, least: int) -> None:
    """Refuse a number that is too small."""
    if not value >= least:
        raise ValueError(f"{name} must be >= {least}")


def of_type(name: str, value: object, kind: type) -> None:
    """Refuse an object of the wrong class."""
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")


def position(owner: object, index: object, length: int) -> int:
    """Give an index into a sequence, counted from its start."""
    if not isinstance(index, int):
        kinds = type(owner).__name__, type(index).__name__
        raise TypeError("{} indices must be integers, not {}".format(*kinds))
    if not -length <= index < length:
        raise IndexError("index out of range")
    return index % length


def readable(data: Any) -> bytes:
    """Give a buffer's bytes. On the chip, a str is a buffer too."""
    try:
        return data.encode() if isinstance(data, str) else bytes(memoryview(data))
    except TypeError:
        raise TypeError("object with buffer protocol required") from None


def writable(buffer: Any) -> memoryview:
    """Give a view of a buffer that is to be filled."""
    readable(buffer)
    if isinstance(buffer, str) or memoryview(buffer).readonly:
        raise TypeError("object with buffer protocol required")
    return memoryview(buffer).cast("B")
