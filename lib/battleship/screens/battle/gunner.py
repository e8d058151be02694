"""Choosing, aiming and telling the weapons. Only a game that has them imports this."""

from __future__ import annotations

from battleship.rules.fleet import surroundings
from battleship.rules.names import square_name
from battleship.rules.weapons import SONAR, STRIKE, TORPEDO, WEAPON_WORDS, Launch, Use
from battleship.screens.drawing import effects, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.screens.battle.battle import Battle

_ABOUT = ("Fires at an X of five", "Runs right to a hit", "Counts ship squares")
_TUNES = (
    (4186, 90, 3729, 90, 3322, 90, 2794, 90, 2349, 90, 1976, 90, 1568, 120),  # a dive
    (1568, 80, 0, 40, 1661, 80, 0, 40, 1760, 80, 0, 40, 1865, 80, 0, 40, 1976, 120),  # a motor
    (3951, 60, 0, 240, 3951, 40, 0, 240, 3951, 20),  # a ping, and its echoes
)


class Gunner:
    """The weapon in the player's hand, if they have picked one up."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._chosen: int | None = None
        self._reach: list[int] = []
        self._empty_handed = False  # B was just pressed, with nothing to pick

    def choose_next(self) -> None:
        """Step through the weapons in hand, and back to a plain shot."""
        battle, chosen = self._battle, self._chosen
        in_hand = battle.game.weapons_in_hand(battle.seat)
        later = [weapon for weapon in in_hand if chosen is None or weapon > chosen]
        self._chosen = later[0] if later and battle.my_turn else None
        self._empty_handed = battle.my_turn and not in_hand

    def follow(self) -> None:
        """Put the weapon down when the turn ends, and otherwise aim it at the cursor."""
        battle = self._battle
        if not battle.my_turn:
            self._chosen, self._empty_handed = None, False
        launch = self.launch()
        self._reach = battle.game.reach(*launch) if launch else []

    def launch(self) -> Launch | None:
        """Give the chosen weapon and its aim."""
        return None if self._chosen is None else Launch(self._chosen, self._battle.cursor)

    def prompt(self) -> str:
        """Say what A would do."""
        return "A: " + WEAPON_WORDS[self._chosen or 0]

    def explanation(self) -> list[str]:
        """Give two lines about the chosen weapon, or none if there is nothing to say."""
        if self._empty_handed:
            return ["No weapons left: used", "or sunk with a ship"]
        return [] if self._chosen is None else [_ABOUT[self._chosen], "B: change weapon"]

    def announcement(self, use: Use) -> str:
        """Tell of a weapon that is on its way, like "Their torpedo..."."""
        return f"{self._battle.mode.whose(use.seat)} {WEAPON_WORDS[use.weapon]}..."

    def sentence(self, volley: int) -> str:
        """Tell the sonar that a volley stands for, like "Your sonar at E5: 2"."""
        battle = self._battle
        use = [use for use in battle.game.uses if use.volley == volley][0]
        square = square_name(use.square, battle.app.settings.edition)
        return f"{battle.mode.whose(use.seat)} sonar at {square}: {use.count}"

    def sonar_at_cursor(self) -> str:
        """Recall the player's sonar, if the cursor is on a square that it covered."""
        battle = self._battle
        for use in battle.game.uses:
            mine = use.weapon == SONAR and use.seat == battle.seat
            if mine and battle.cursor in surroundings(use.square, use.square):
                return self.sentence(use.volley)
        return ""

    @staticmethod
    def tune(use: Use) -> tuple[int, ...]:
        """Give a weapon's sound."""
        return _TUNES[use.weapon]

    def paint(self, grid: bytearray) -> None:
        """Preview the squares that the chosen weapon would reach."""
        for square in self._reach:
            if self._chosen != SONAR:
                grid[square] = theme.AIMED
            elif grid[square] not in (theme.MISS, theme.HIT, theme.WRECK):
                grid[square] = theme.SPLASH + theme.SHADES - 1

    def paint_effect(self, grid: bytearray, use: Use, age: int) -> None:
        """Paint one frame of a weapon on its way."""
        row, column = divmod(use.square, 10)
        if use.weapon == STRIKE:  # two aircraft, whose paths cross over the square
            reach = 9 * age // effects.FLIGHT_MS - 4
            _streak(grid, row + reach, column + reach, (1, 1), theme.BLAST)
            _streak(grid, row + reach, column - reach, (1, -1), theme.BLAST)
        elif use.weapon == TORPEDO:  # a wake to the edge, which does not tell where it stops
            run = 10 - column
            _streak(grid, row, column + run * age // effects.FLIGHT_MS, (0, 1), theme.SPLASH)
        else:  # one slow ring
            age = age * effects.RIPPLE_MS // effects.FLIGHT_MS
            effects.ripple(grid, use.square, theme.HEAT, age)


def _streak(grid: bytearray, row: int, column: int, heading: tuple[int, int], ramp: int) -> None:
    """Paint something on the move, with a tail that fades behind it."""
    for back in range(3):
        y, x = row - back * heading[0], column - back * heading[1]
        if 0 <= y < 10 and 0 <= x < 10:
            grid[y * 10 + x] = theme.LAST_MISS if not back else ramp + theme.SHADES - 3 * back
