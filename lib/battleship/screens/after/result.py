"""After a game: who won, both fleets, the audit, and what next."""

from __future__ import annotations

from battleship import memory
from battleship.device.buttons import A
from battleship.rules.match import Match
from battleship.screens.drawing.pictures import chart_of, paint_marks
from battleship.screens.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.app import App

DEFEAT = (2349, 200, 1976, 200, 1568, 450)


class Result(Menu):
    """Also shows a game that was stopped, which has no winner and no match to go on with."""

    def __init__(self, app: App, fresh: bool) -> None:
        """Take whether the game has only just ended, or is being looked at again."""
        super().__init__(app)
        self._fresh = fresh
        self._saved = self.session.mode.saved
        self._judged: object = None
        self._pages: list[list[str]] = []
        self._page = 0
        self._pictures: list[bytearray] = []

    def follow(self) -> None:
        """Judge the game, and again when the other fleet arrives or the log book is written."""
        saved, game = self._saved, self._saved.log.game
        state = (len(saved.log.secrets), saved.stopped, self.session.journal.free)
        if state == self._judged:
            return
        self._judged = state
        from battleship.screens.after.verdict import star_news, verdict

        self._pages = verdict(self.app)
        stars = star_news(self.app)
        memory.release(memory.ERRANDS)
        self._page = min(self._page, len(self._pages) - 1)
        self._pictures = []
        for seat in (saved.seat, 1 - saved.seat):
            self._pictures.append(chart_of(saved.fleet(seat), game.options))
            paint_marks(self._pictures[-1], game.seas[seat].marks)
        if self._fresh and game.winner in self.session.mode.people and not saved.stopped:
            from battleship.screens.after.victory import Victory

            self.app.show(Victory(self, *stars))
        elif self._fresh:
            self.app.play(DEFEAT)
        self._fresh = False

    def heading(self) -> list[str]:
        """Give this page of the verdict."""
        return self._pages[self._page][:]

    def items(self) -> list[Item]:
        """Offer the next game of the match, or a rematch."""
        log, leave = self._saved.log, Item("Main menu", self.back)
        if self._page + 1 < len(self._pages):
            return [Item("More", self._next_page)]
        if self._saved.stopped:
            return [leave]
        items = [Item("Review", self._review), leave]
        if self.session.mode.mission is None:
            undecided = log.match.after(log.game).winner is None
            return [Item("Next game" if undecided else "Rematch", self._play_again)] + items
        again = Item("Try again", self._play_again)
        missions = Item("Missions", lambda: self.app.home(missions=True))
        return ([missions, again] if log.game.winner == 0 else [again, missions]) + items

    def press(self, button: int) -> None:
        """Ignore a double tap that was meant for the battle."""
        if button != A or not self.guarded():
            super().press(button)

    def back(self) -> None:
        """Go to the main menu. The game is kept until another takes its place."""
        self.app.home()

    def put_down(self) -> None:
        """Drop a game that was stopped, now that the player has been told why."""
        if self._saved.stopped:
            self.session.abandon()

    def paint(self) -> None:
        """Show both seas, with the ships that were never found."""
        leds = self.app.leds
        leds.clear()
        leds.own[:], leds.target[:] = self._pictures

    def _next_page(self) -> None:
        self._page += 1
        self.opened_at = self.app.now

    def _review(self) -> None:
        from battleship.screens.after.review import Review

        self.app.show(Review(self.app))

    def _play_again(self) -> None:
        """Go on to the match's next game, or start it afresh. Over the cable, offer to."""
        session, saved = self.session, self._saved
        match = saved.log.match.after(saved.log.game)
        if match.winner is not None:
            match = Match(match.options, match.games, match.scoring, match.first)
        if not session.mode.linked:
            session.begin(saved.mode, match, saved.opponent)
            return
        from battleship.screens.menus.lobby import Lobby

        offer = match.flipped() if saved.seat else match
        session.link.agree(offer)
        self.app.show(Lobby(self.app, offer, self.app.resume))
