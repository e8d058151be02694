"""Run by MicroPython: a linked game, on the firmware's own modules."""

from autoplay import Autoplay, Nvm

from battleship.rules.log import DONE


def has_ended(player):
    saved = player.app.session.saved
    return player.screen() == "Result" and (saved.stopped or saved.log.due == DONE)


units = [Autoplay(b"1111", Nvm("1"), options=7), Autoplay(b"2222", Nvm("2"))]
for player in units:
    player.choose("Play linked")
while not all(has_ended(player) for player in units):
    for player, other in (units, units[::-1]):
        player.step()
        player.restart_if_due()
        other.uart.take(player.uart.sent)
        player.uart.sent = b""

games = [player.app.session.saved for player in units]
assert not any(saved.stopped for saved in games), "the game is void"
assert games[0].log.data == games[1].log.data
assert not any("cheated" in " ".join(player.app.screen.heading()) for player in units)
print("# linked", games[0].log.due == DONE and games[0].log.game.winner is not None)
