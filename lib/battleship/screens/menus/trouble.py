"""Words for each thing that can hold up a game or stop it: what happened, and what to do."""

from __future__ import annotations

from battleship.link import cable, sync
from battleship.storage.saved_game import DAMAGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.play.session import Session

# Each is four lines at most, and its first line can stand alone.
_WORDS = {
    cable.SILENT: "Link lost\nCheck the cable, and that the other unit is on.",
    cable.LOOPED: "Cable loops back\nThis unit hears itself. Wire TX to the other unit's RX.",
    cable.OLDER: "Versions differ\nThe other unit is older. Update it.",
    cable.NEWER: "Versions differ\nThe other unit is newer. Update this one.",
    cable.DEAF: "Linking...\nIf this lasts, check the wire from this unit's TX.",
    cable.BUSY: "Other unit is busy\nTake it to its menu, and unplug any other unit from it.",
    sync.STRANGER: "Different unit\nPlug in the one that you were playing.",
    sync.NOT_JOINED: "Other unit not in\nWait for it to join.",
    sync.PEER_LEFT: "Other unit has left\nIt dropped or lost this game, so it is void.",
    sync.NEW_GAME_ASKED: "They want a new game\nTo agree, choose Play linked in the main menu.",
    sync.PEER_OUTDATED: "The other unit needs an update to play these rules.",
    sync.WE_ARE_OUTDATED: "This unit needs an update to play the rules that they have chosen.",
}
_STOPS = {
    sync.ILLEGAL_MOVE: "Stopped: bad move from the other unit: ",
    sync.LOGS_DIFFER: "Game void\nThe two saves do not agree. Start a new game.",
    sync.FLEET_LOST: "Game void\nThis unit's save lost your fleet. Start a new game.",
    sync.PEER_STOPPED: "Game void\nThe other unit had to stop. Its screen says why.",
    DAMAGED: "Game void\nThis unit's save is damaged. Start a new game.",
}


def why_stopped(reason: bytes) -> str:
    """Say why a game has ended with no winner."""
    return _STOPS.get(reason[0], "Game void\n") + reason[1:].decode()


def lobby_trouble(trouble: int) -> str:
    """Say why a game cannot start."""
    if trouble == cable.SILENT:
        return "No other unit\nCheck the cable, and that the other unit is on."
    return _WORDS[trouble]


def game_trouble(session: Session, trouble: int) -> str:
    """Say why the saved game cannot go on."""
    if session.link.cable.peer:
        return _WORDS[trouble] + "\nHold B for the menu."
    if session.mode.saved.resigner is not None:
        return "You resigned\nPlug in the other unit to tell it, or hold B to leave."
    return _WORDS[trouble] + "\nThe game is saved."
