"""Aiming and firing."""

from __future__ import annotations

from battleship.device import sound
from battleship.device.buttons import A, B, step_cursor
from battleship.device.clock import since
from battleship.rules.log import ANSWER, COMMIT
from battleship.rules.options import WEAPONS, has_hints
from battleship.rules.sea import MISS, Sea
from battleship.screens.battle import bulletin
from battleship.screens.battle.commentary import Commentary
from battleship.screens.drawing import theme
from battleship.screens.drawing.pictures import paint_crosshair
from battleship.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.app import App
    from battleship.rules.weapons import Launch
    from battleship.screens.battle.gunner import Gunner
    from battleship.screens.battle.hint import Hint
    from battleship.screens.menu import Item

ANSWER_DUE_MS = 120  # how long the OLED is held back for an answer that is on its way


class Battle(Screen):
    """The player's own sea on one grid, and their shots and cursor on the other.

    At an open table each sea keeps to its grid, with no ships shown, and `seat` takes turns.
    """

    def __init__(self, app: App) -> None:
        super().__init__(app)
        saved, self.mode = self.session.mode.saved, self.session.mode
        self.log = saved.log
        self.game = saved.log.game
        self.gunner: Gunner | None = None
        if self.game.options & WEAPONS:
            from battleship.screens.battle import gunner

            self.gunner = gunner.Gunner(self)
        self._take_seat(self.mode.next_up)
        self._own, fleet = self.mode.on_view(self.seat)  # whose sea is on the own grid
        fleets = [b"", fleet] if self._own else [fleet, b""]
        self.commentary = Commentary(app, fleets, self.gunner)
        if self.mode.hands_over:
            self.commentary.retell_turn_of(1 - self.seat)
        self._fired_at = app.now
        self._handed_over = self._hint_wanted = False

    def _take_seat(self, seat: int) -> None:
        self.seat = seat
        self.sea: Sea = self.game.seas[1 - seat]  # the one to fire at
        self.cursor = self.sea.shots[-1] if self.sea.shots else 0
        self.aimed: list[int] = []  # a salvo's marks
        self.hint: Hint | None = None
        self.moved = False  # since the last shot
        self.refused = False
        self._moved_at = self.app.now

    @property
    def my_turn(self) -> bool:
        """Whether the player may choose a shot."""
        return self.session.may_fire(self.seat)

    @property
    def turn_is_over(self) -> bool:
        """Whether the player's shots have all been told, and it is the other's turn."""
        return self.game.turn != self.seat and not self.commentary.busy

    def pause_items(self) -> list[Item]:
        """Offer a hint, if the rules and the moment allow one."""
        from battleship.screens.menu import Item

        allowed = has_hints(self.game.options, self.seat) and self.my_turn
        return [Item("Hint", self._ask_hint)] if allowed else []

    def press(self, button: int) -> None:
        """Move the cursor, fire, or take back a mark. While a shot is told, A and B only skip."""
        telling, self.refused = self.commentary.busy, False
        self.commentary.skip()
        if button not in (A, B):
            size = self.game.waters.size
            self.cursor = step_cursor(self.cursor, button, size, size)
            self.moved, self._moved_at = True, self.app.now
            if self.my_turn:
                self.commentary.move_on()
        elif telling:
            return
        elif button == B and self.gunner:
            self.gunner.choose_next()
        elif button == B:
            self.aimed = self.aimed[:-1]
        elif self.my_turn and not self.session.trouble:
            self._choose()
        elif self.turn_is_over:
            self._handed_over = True

    def skip(self) -> None:
        """Let a shot land, so that it does not hang in the air."""
        self.commentary.skip()

    def _choose(self) -> None:
        launch = self.gunner.launch() if self.gunner else None
        if launch and self.game.reach(*launch):
            self._fire(launch)
        elif self.cursor in self.aimed:
            self.aimed.remove(self.cursor)
        elif launch or self.sea.marks[self.cursor] >= MISS:
            self.refused = True
            self.app.play(sound.REFUSED)
        elif len(self.aimed) + 1 == self.game.shots_due:
            self._fire(self.aimed + [self.cursor])
        else:
            self.aimed.append(self.cursor)
            self.app.play(sound.MARKED)

    def _fire(self, aim: list[int] | Launch) -> None:
        self.session.fire(aim)
        self.aimed, self.hint, self.moved, self._fired_at = [], None, False, self.app.now

    def _ask_hint(self) -> None:
        self.hint, self._hint_wanted = None, True  # once the menu has left memory
        self.app.resume()

    def follow(self) -> None:
        """Start on a hint that was asked for, and keep the preview true."""
        if self._hint_wanted:
            from battleship.screens.battle.hint import Hint

            self.hint, self._hint_wanted = Hint(self.sea, self.aimed), False
        if self.gunner:
            self.gunner.follow()

    def update(self) -> bool:
        """Tell new shots and, once they have been seen, let the next player take their turn."""
        changed = self.commentary.update()
        self.animating = self.commentary.animating
        self.thinking = False
        if self.hint and self.hint.best is None:
            self.thinking = True
            best = self.hint.think()
            if best is not None:
                self.cursor, changed = best, True
        elif self.game.winner is None:  # there is no room for two to think
            self.mode.wake()
        if not self.turn_is_over or self.mode.needs_hand_over:
            return changed
        if self.mode.next_up != self.seat:
            self._take_seat(self.mode.next_up)
            return True
        try:
            self.thinking = self.session.let_computer_think() or self.thinking
        except self.mode.failures as error:
            if error.out_of_memory and not self.app.stages.retrying:
                raise MemoryError(str(error)) from None  # it may fit in a fresh heap
            from battleship.screens.menus.notices import report_bot

            report_bot(self.app, error)
            return True
        return changed

    def urgent(self) -> bool:
        """Keep the OLED from delaying an answer or an effect."""
        due = self.log.due == ANSWER and since(self._fired_at, self.app.now) < ANSWER_DUE_MS
        return self.animating or due

    def lingering(self) -> bool:
        """Stay until the last shot has been told and, before a hand-over, until A."""
        if self.game.winner is not None or self.session.mode.saved.stopped:
            return self.commentary.busy
        return not self._handed_over

    def paint(self) -> None:
        """Paint both seas, then the aiming, then the effect."""
        leds, commentary, own = self.app.leds, self.commentary, self._own
        grids = (leds.target, leds.own) if own else (leds.own, leds.target)  # for each seat's sea
        leds.own[:] = commentary.pictures[own]
        leds.target[:] = commentary.pictures[1 - own]
        leds.ships_left[:] = [commentary.ships_left[own], commentary.ships_left[1 - own]]
        if self.log.due != COMMIT and (self.game.winner is None or not commentary.told_all):
            self._paint_aim(grids[1 - self.seat])
        if commentary.animating:
            commentary.paint_effect(grids[1 - commentary.shooter])

    def _paint_aim(self, grid: bytearray) -> None:
        aiming = self.my_turn and not self.commentary.busy
        if self.hint:
            self.hint.paint(grid)
        else:
            paint_crosshair(grid, self.cursor)
        if self.gunner:
            self.gunner.paint(grid)
        marked = self.aimed + list(self.game.volley) if self.game.turn == self.seat else []
        if self.commentary.shooter == self.seat:
            marked += list(self.commentary.called)
        for square in marked:
            grid[square] = theme.AIMED
        if aiming and self.app.settings.flashing:
            lit = self.blink(self._moved_at)
        else:  # a steady cursor would hide the shot that it has just made
            shots = self.sea.shots
            lit = self.cursor not in marked[-1:] and not (shots and shots[-1] == self.cursor)
        if lit:
            grid[self.cursor] = theme.CURSOR if aiming else theme.RESTING

    def write(self) -> None:
        """Show the bulletin."""
        bulletin.write(self)
