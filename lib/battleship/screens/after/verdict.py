"""The words at the top of the result screen."""

from __future__ import annotations

from battleship.device.text import COLUMNS, wrap
from battleship.rules.names import RuleError
from battleship.screens.score import game_number, score_lines
from battleship.storage.log_book import LogBook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.app import App
    from battleship.play.session import Session


def verdict(app: App) -> list[list[str]]:
    """Say who won and how, and how the match stands. Give the lines of each page."""
    session, saved = app.session, app.session.mode.saved
    if saved.stopped:
        from battleship.screens.menus.trouble import why_stopped

        lines = wrap(why_stopped(saved.stopped))
        return [lines[:4], lines[4:]] if len(lines) > 4 else [lines]
    if session.mode.mission is not None and session.game.winner == saved.seat:
        return [_about_mission(app, session.mode.mission)]
    lie = _audit(session, app.settings.edition)
    about_game = wrap("They cheated!\n" + lie)[:4] if lie else _about_game(session)
    about_match = _about_match(session)
    return [about_game, about_match] if about_match else [about_game]


def star_news(app: App) -> tuple[int, list[str]]:
    """Count the stars that a game has added to its mission's, and give two lines about them."""
    number, game = app.session.mode.mission, app.session.game
    if number is None or game.winner != app.session.mode.saved.seat:
        return 0, []
    from battleship.play.missions import MISSIONS, star_words

    stars = MISSIONS[number].stars(len(game.seas[1].shots))
    held = LogBook(app.session.journal, app.old_log_book).stars[number]
    earned = star_words(stars) + " of 3"
    if stars <= held:
        return 0, [earned, "Your best is " + star_words(held)]
    new = stars - held
    return new, ["A new star!" if new == 1 else f"{new} new stars!", earned]


def _about_mission(app: App, number: int) -> list[str]:
    from battleship.play.missions import MISSIONS

    mission, shots = MISSIONS[number], len(app.session.game.seas[1].shots)
    if shots <= mission.shots_for_three:
        advice = f"You fired {shots} shots"
    else:
        goal = mission.shots_for_two if shots > mission.shots_for_two else mission.shots_for_three
        advice = f"{shots} shots: try for {goal}"
    return ["Mission won!"] + star_news(app)[1] + [advice]


def _audit(session: Session, edition: str) -> str:
    """Say how the other unit cheated, if it has shown its fleet, and it did."""
    log, other = session.mode.saved.log, 1 - session.mode.saved.seat
    if not session.mode.linked or other >= len(log.secrets):
        return ""
    from battleship.rules.audit import audit

    try:
        audit(log, other)
    except RuleError as error:
        return error.explain(edition)
    return ""


def _about_game(session: Session) -> list[str]:
    saved, mode = session.mode.saved, session.mode
    game, winner = saved.log.game, saved.log.game.winner or 0
    shots = len(game.seas[1 - winner].shots)
    lines = [mode.wins(winner) + "!"]
    if game.resigned:
        lines.append(mode.name(1 - winner) + " resigned")
    else:
        unhit = game.seas[winner].unhit
        lines.append(f"{mode.name(winner)} fired {shots} shots,")
        lines.append("with 1 square unhit" if unhit == 1 else f"with {unhit} squares unhit")
    book = LogBook(session.journal)
    if mode.linked and len(saved.log.secrets) <= 1 - saved.seat:
        lines.append("Their fleet unchecked")
    elif mode.linked and book.last_game == saved.log.game_id:
        score = "you {}, them {}".format(*book.partner_score)
        lines.append("All: " + score if len(score) + 5 <= COLUMNS else score)
    if book.beaten and book.last_game == saved.log.game_id:
        lines.append(f"New best! It was {book.beaten}")
    return lines


def _about_match(session: Session) -> list[str]:
    log = session.mode.saved.log
    if log.match.games == 1:
        return []
    winner = log.match.after(log.game).winner
    if winner is None:
        return [game_number(session) + " over"] + score_lines(session)
    return [session.mode.wins(winner) + " match!"] + score_lines(session)
