"""Who can be played. Only the menus need to know, so a game does not keep this in memory."""

from __future__ import annotations

import os

from battleship.computer import BOTS_FOLDER, LEVELS, LONGEST_BOT_NAME, MOST_BOTS


def opponent_names() -> list[str]:
    """List the levels, and then the files in the drive's bots folder."""
    try:
        names = sorted(os.listdir(BOTS_FOLDER))
    except OSError:
        names = []
    bots = [name for name in names if name.lower().endswith(".py") and name[0] not in "._"]
    return list(LEVELS) + [n for n in bots if len(n.encode()) <= LONGEST_BOT_NAME][:MOST_BOTS]
