"""Hiding the fleet: at random, or by hand."""

from __future__ import annotations

from battleship.rules.fleet import NOWHERE, random_fleet
from battleship.screens.drawing.pictures import chart_of
from battleship.screens.menu import Dialog, Item, Menu
from battleship.screens.score import game_number, score_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.app import App
    from battleship.screens.placing.shipyard import Shipyard


class Placement(Menu):
    """Shows the fleet so far. Moving ships by hand is the job of shipyard.py."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.options = self.session.game.options
        self.seat = self.session.mode.next_up
        self.fleet = bytearray(self.session.mode.saved.drafts[self.seat])
        self.shipyard: Shipyard | None = None
        self._chart = chart_of(self.fleet, self.options)
        self._charted = bytes(self.fleet)

    def heading(self) -> list[str]:
        """Give the title, or any trouble on the cable, and the score or what the coast is."""
        session = self.session
        title = session.mode.fleet_title()
        trouble = session.trouble
        if trouble:
            from battleship.screens.menus.trouble import game_trouble

            title = game_trouble(session, trouble).split("\n")[0]
        number = game_number(session)
        lines = [title, number] if number else [title]
        first_game = not any(session.mode.saved.log.match.wins)
        if first_game and session.game.waters.size < self.app.leds.size:
            return lines + ["Yellow is the coast."]
        return lines + score_lines(session)

    def items(self) -> list[Item]:
        """Offer to use the fleet only when every ship is on the grid."""
        at_random = Item("Place at random", self._at_random)
        if min(self.fleet) == NOWHERE:
            return [at_random, Item("Place by hand", self._open_shipyard)]
        afresh = Item("Place all by hand", self._by_hand)
        if max(self.fleet) == NOWHERE:
            return [Item("Go on placing", self._open_shipyard), at_random, afresh]
        return [
            Item("Ready", lambda: self.session.place(self.seat, bytes(self.fleet))),
            Item("Shuffle", self._shuffle),
            Item("Move a ship", self._open_shipyard),
            afresh,
        ]

    def pause_items(self) -> list[Item]:
        """Offer to take a ship back, and a way out of the shipyard."""
        if not self.shipyard:
            return []
        items = [Item("Take back a ship", self._take_back)] if min(self.fleet) != NOWHERE else []
        return items + [Item("Stop placing", self._stop_placing)]

    def press(self, button: int) -> None:
        """Pass the buttons to the shipyard while it is open."""
        if self.shipyard:
            self.shipyard.press(button)
        else:
            super().press(button)

    def follow(self) -> None:
        """Draw the chart again if a ship has moved."""
        if self._charted != self.fleet:
            self._chart, self._charted = chart_of(self.fleet, self.options), bytes(self.fleet)

    def put_down(self) -> None:
        """Keep the ships where they are, for when the game is resumed."""
        self.session.mode.saved.keep_draft(self.seat, bytes(self.fleet))

    def paint(self) -> None:
        """Show the ships that are down, and whatever is being moved."""
        self.app.leds.clear()
        self.app.leds.own[:] = self._chart
        if self.shipyard:
            self.shipyard.paint()

    def write(self) -> None:
        """Show the menu, or the shipyard's words."""
        if self.shipyard:
            self.shipyard.write()
        else:
            super().write()

    def _shuffle(self) -> None:
        self.fleet[:] = random_fleet(self.options)

    def _at_random(self) -> None:
        """Place the ships that are left, and move none that was placed by hand."""
        self.index = 0
        if min(self.fleet) == NOWHERE:
            self._shuffle()
            return
        from battleship.screens.placing.the_rest import fill_in

        if not fill_in(self.fleet, self.options):
            words = "The other ships do not fit. Take one back, and move it."
            self.app.show(Dialog(self.app, words, [Item("OK", self.app.resume)]))

    def _by_hand(self) -> None:
        self.fleet[:] = bytes([NOWHERE] * len(self.fleet))
        self._open_shipyard()

    def _open_shipyard(self) -> None:
        from battleship.screens.placing.shipyard import Shipyard

        self.index = 0
        self.shipyard = Shipyard(self)

    def _take_back(self) -> None:
        assert self.shipyard
        self.shipyard.take_back()
        self.app.resume()

    def _stop_placing(self) -> None:
        self.shipyard = None
        self.app.resume()
