"""A pupil's program, as it comes from the editor, and remarks on its lines."""

from __future__ import annotations

from pathlib import Path

from battleship_sim.web.inside.page import Message


def write_program(program: Message, folder: Path) -> Path:
    """Save a `Program` under its name."""
    path = folder / str(program["name"])
    path.write_text(program["source"], "utf-8", "replace")
    return path


def lacks(program: Message | None) -> list[Message]:
    """Give a `Remark` for each line that would not work on a board."""
    if not program:
        return []
    from battleship_sim.programs.portability import board_lacks  # the game opens sooner without it

    return [{"line": lack.line, "words": lack.message} for lack in board_lacks(program["source"])]
