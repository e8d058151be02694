"""Run by MicroPython: a salvo match against the hard level, on the firmware's own modules."""

from autoplay import Autoplay, Nvm
from fakes import Uart

from battleship.rules.log import start_move
from battleship.rules.match import Match
from battleship.rules.options import HINTS, SALVO
from battleship.stages import GAME
from battleship.storage import save
from battleship.storage.journal import Journal
from battleship.storage.saved_game import SOLO, begin

# Begin as a unit does that is restarting into a game: with nothing left over from the menus.
nvm = Nvm("solo")
start = start_move(b"game", Match(SALVO | HINTS, 3), 0)
begin(Journal(nvm), SOLO, 0, "battleship", start, b"hard")
save.store(Journal(nvm), save.STAGE + bytes([GAME, False]))
Uart.write = lambda _uart, _data: None  # nothing is plugged in
Autoplay(b"solo", nvm).play(3)
