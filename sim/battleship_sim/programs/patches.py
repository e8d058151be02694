"""Changes to this Python that last only as long as a program runs on the simulated board."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_ABSENT = object()


class Patches:
    """Replaces entries in namespaces, such as `vars(time)` or `sys.modules`, and undoes it."""

    def __init__(self) -> None:
        self._others: list[tuple[dict[str, Any], str, object]] = []  # what is not in place now

    def replace(self, namespace: dict[str, Any], **entries: object) -> None:
        """Put some entries in place."""
        for name, value in entries.items():
            self._others.append((namespace, name, _exchange(namespace, name, value)))

    def swap(self) -> None:
        """Put the originals back. Calling it again brings back the replacements."""
        self._others = [
            (namespace, name, _exchange(namespace, name, value))
            for namespace, name, value in reversed(self._others)
        ]

    def undo(self) -> None:
        """Put the originals back for good."""
        self.swap()
        self._others = []

    @contextmanager
    def lifted(self) -> Iterator[None]:
        """Have the originals for a while."""
        self.swap()
        try:
            yield
        finally:
            self.swap()


def _exchange(namespace: dict[str, Any], name: str, value: object) -> object:
    before = namespace.pop(name, _ABSENT)
    if value is not _ABSENT:
        namespace[name] = value
    return before
