"""Names the screen that some words belong to."""

import re

# The first that fits is the one.
PATTERNS = {
    "crash": r"Crashed",
    "bot failure": r"\A\w+\.py\b",
    "void game": r"\A(Game void|Stopped|They cheated)",
    "main menu": r"\A(BATTLESHIP|SEA BATTLE)",
    "set-up": r"\AGAME SET-UP",
    "presets": r"\ARULES",
    "custom rules": r"\ACUSTOM RULES",
    "settings": r"\AUNIT SETTINGS",
    "help": r"A: next B: back",
    "log book": r"\ALOG BOOK",
    "missions": r"\AMISSIONS",
    "map": r"\AOne grid is your map",
    "briefing": r"\AYou play ",
    "ways to share": r"\APASS AND PLAY",
    "lobby": r"\A(LINKED GAME|They want to play|Waiting for them)",
    "replace the save": r"\AA game is saved",
    "pause": r"\APAUSED",
    "resign": r"\A(Resign this|Who resigns)",
    "hand-over": r"\AHand the unit",
    "review": r"\AShot \d+ of",
    "shipyard": r"A: drop|A: pick up",
    "placing": r"^> (Place|Go on placing|Ready|Shuffle|Move a ship)",
    "hint": r"Hint: ",
    "weapon": r"B: change weapon",
    "flight": r"\AFIRE",
    "victory": r"\AWIN!",
    "new star": r"\ASTAR",
    "sinking": r"\ASUNK",
    "battle": r"^To sink",
    "result": r"\A.*(wins?!|won!|match!|\d over|break over)",
    "wizard": r"Hold B: leave",
    "link lost": r"\ALink lost",
}
FAILURES = ("crash", "bot failure", "void game")
FIGHTING = ("battle", "hint", "weapon", "sinking")
ONE_MOMENT = "One moment"


def screen_of(words):
    """Give a name from PATTERNS, or "" for a passing message or a picture half drawn."""
    for name, pattern in PATTERNS.items():
        if re.search(pattern, words, re.MULTILINE):
            return name
    return ""
