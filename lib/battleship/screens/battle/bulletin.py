"""What the OLED says during the battle.

E5   Your turn           the cursor's square, and what to do
     A: fire
You hit Cruiser, E4      the player's last turn, or what is known under the cursor
They hit 2 of 5          the other's last turn
To sink: 5 4 - 3 2       the ships left to find, by length
"""

from __future__ import annotations

from battleship.device.text import COLUMNS, wrap
from battleship.rules.log import COMMIT
from battleship.rules.names import ship_name, square_name
from battleship.rules.options import SALVO, SALVO_SINGLE
from battleship.rules.sea import MISS, SUNK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.screens.battle.battle import Battle


def write(battle: Battle) -> None:
    """Show the news, or whatever is holding the game up."""
    session, text, commentary = battle.session, battle.app.hardware.text, battle.commentary
    trouble = session.trouble if battle.game.winner is None else 0
    if trouble:
        from battleship.screens.menus.trouble import game_trouble

        text.write(wrap(game_trouble(session, trouble)))
        return
    if battle.log.due == COMMIT:
        text.write(wrap("Ready\nWaiting for the other fleet."))
        return
    seat, edition = battle.seat, battle.app.settings.edition
    to_sink = ships_line("To sink", commentary.ships_left[1 - seat])
    if commentary.sunk is not None:
        victim = 1 - commentary.shooter
        name = ship_name(commentary.sunk, edition, battle.game.options)
        square = square_name(battle.game.seas[victim].shots[commentary.told[victim] - 1], edition)
        lines = [battle.mode.whose(victim), name]
        lines.append(battle.mode.name(commentary.shooter) + " sank it at " + square)
        lines.append(ships_line("Yours", commentary.ships_left[seat]) if victim == seat else "")
        text.write(lines + [to_sink], "SUNK")
        return
    news = [_under_cursor(battle) or _last_turn(battle, seat), _last_turn(battle, 1 - seat)]
    if battle.gunner and commentary.told_all:
        news = battle.gunner.explanation() or news
    lines = [_whose_turn(battle), _prompt(battle)] + news + [to_sink]
    text.write(lines, "FIRE" if commentary.flying else square_name(battle.cursor, edition))


def ships_line(title: str, lengths: bytes) -> str:
    """List ships by length, with a dash for each that is sunk. Ten go in groups, to fit."""
    marks = [str(length or "-") for length in lengths]
    if len(marks) <= 5:
        return title + ": " + " ".join(marks)
    return title + " " + " ".join(["".join(marks[n * (n - 1) // 2 :][:n]) for n in range(1, 5)])


def _whose_turn(battle: Battle) -> str:
    mode, commentary, game = battle.mode, battle.commentary, battle.game
    if commentary.busy:
        return mode.whose(commentary.shooter) + " shot"
    if game.winner is not None:
        return "Game over"
    if game.turn != battle.seat:
        return "Turn over" if mode.needs_hand_over else mode.whose(game.turn) + " turn"
    return mode.your_turn()


def _prompt(battle: Battle) -> str:
    game, sea, hint = battle.game, battle.sea, battle.hint
    if battle.commentary.flying:
        return "A: skip"
    if game.winner is not None or battle.commentary.busy:
        return ""
    if game.turn != battle.seat:
        return "A: hand over" if battle.mode.needs_hand_over else ""
    if battle.gunner and battle.gunner.launch():
        return "Nothing to hit" if battle.refused else battle.gunner.prompt()
    if battle.refused or (battle.moved and sea.marks[battle.cursor] >= MISS):
        return "Already tried"
    if hint and hint.best is None:
        return "Thinking..."
    if hint and hint.best is not None and hint.best not in battle.aimed:
        return "Hint: " + square_name(hint.best, battle.app.settings.edition)
    if game.options & SALVO:
        count = f"{len(battle.aimed) + 1} of {game.shots_due}"
        return "A: mark " + count if game.shots_due < 10 else "Mark " + count
    if game.options & SALVO_SINGLE:
        return f"Shots left: {game.shots_left}"
    return "B: weapons" if game.weapons_in_hand(battle.seat) else "A: fire"


def _under_cursor(battle: Battle) -> str:
    """Recall what was answered where the player has moved the cursor to, if anything was."""
    sea, edition = battle.sea, battle.app.settings.edition
    if not (battle.moved or battle.refused) or not battle.commentary.told_all:
        return ""
    if sea.marks[battle.cursor] >= MISS:
        shot = bytes(sea.shots).index(bytes([battle.cursor]))
        return battle.mode.shot_sentence(battle.seat, shot, edition, COLUMNS)
    return battle.gunner.sonar_at_cursor() if battle.gunner else ""


def _last_turn(battle: Battle, shooter: int) -> str:
    """Tell a seat's latest shot or, once a turn of several is over, sum the turn up."""
    game, commentary, who = battle.game, battle.commentary, battle.mode.name(shooter)
    sea, told = game.seas[1 - shooter], commentary.told[1 - shooter]
    last = commentary.volleys - 1
    while last >= 0 and game.volley_seats[last] != shooter:
        last -= 1
    if last < 0:
        return ""
    latest = last == commentary.volleys - 1
    if latest and commentary.flying:
        if battle.gunner and commentary.use:
            return battle.gunner.announcement(commentary.use)
        return "There it goes..." if shooter == battle.seat else "Here it comes..."
    if battle.gunner and not game.volleys[last]:
        return battle.gunner.sentence(last)
    shots = 0
    while last >= 0 and game.volley_seats[last] == shooter:
        shots += game.volleys[last]
        last -= 1
    if shots == 1 or (latest and (commentary.busy or game.turn == shooter)):
        return battle.mode.shot_sentence(shooter, told - 1, battle.app.settings.edition, COLUMNS)
    results = [sea.answer(shot).result for shot in range(told - shots, told)]
    hits, sunk = shots - results.count(MISS), results.count(SUNK)
    if sunk:
        return f"{who} hit {hits}, sank {sunk}"
    return f"{who} hit {hits} of {shots}" if hits else f"{who} missed all {shots}"
