"""The one kind of error that a user is meant to see."""

from importlib.util import find_spec


class UserError(Exception):
    """Something that the user can put right. It is shown as one line, with no traceback."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status


def need(feature: str, *libraries: str) -> None:
    """Raise UserError if this is one of the computers that some library is not made for."""
    for library in libraries:
        if not find_spec(library):
            raise UserError(f"{feature} needs {library}, which is not made for this computer")
