"""The one kind of error that a user is meant to see."""


class UserError(Exception):
    """Something that the user can put right. It is shown as one line, with no traceback."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status
