"""The main menu: the ways to play, and then the doors to everything else."""

from __future__ import annotations

from battleship.rules.match import Match
from battleship.rules.options import BONUS_SHOT, SMALL_SEA, fitted
from battleship.screens.menu import Dialog, Item, Menu, confirm
from battleship.settings.values import Settings
from battleship.storage.saved_game import OPEN_TABLE, PASS_AND_PLAY, SOLO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from battleship.app import App

# Where the first lines go when the saved game ends. The first, Resume game, becomes Last game.
_PLACES_AFTER_GAME = (6, 0, 2, 3, 1, 4, 5)


def chosen_match(app: App) -> Match:
    """Give the terms that are set up for the next game, on a sea that the panels can show."""
    settings = app.settings
    options = fitted(settings.options, app.leds.size)
    return Match(options, settings.games, settings.scoring, settings.first)


def chosen_level(app: App) -> str:
    """Give the level that is set up, or the usual one if it is a bot that has since gone."""
    from battleship.computer.roster import opponent_names

    return app.settings.level if app.settings.level in opponent_names() else Settings.level


def replacing(app: App, start: Callable[[], None]) -> None:
    """Start something new, but ask first if it would take the place of an unfinished game."""
    app.save_settings()
    if app.session.resumable:
        confirm(
            app, "A game is saved. A new one replaces it.", "Keep it", Item("Replace it", start)
        )
    else:
        start()


class Home(Menu):
    """Until the player moves it, the arrow rests where A leads straight to a game.

    Each of the other menus is imported only when it is chosen, to make the start quick.
    """

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._steered = False
        self._news = ""
        self._resumable = self.session.resumable

    def heading(self) -> list[str]:
        """Give the title, and news of the cable."""
        return [self.app.settings.game_name() + self._news]

    def items(self) -> list[Item]:
        """List the ways to play, and then the rest."""
        app, session = self.app, self.session
        items = [Item("Resume game", self._resume)] if session.resumable else []
        items += [
            Item("Play computer", lambda: replacing(app, self._play_computer)),
            Item("Play linked", lambda: replacing(app, self._play_linked)),
            Item("Pass and play", lambda: replacing(app, self._pass_and_play)),
            Item("Missions", self.open_missions),
            Item("Game set-up", self._set_up),
        ]
        # One press from where the arrow rests, unless that would push a way to play out of sight
        quick = Item("Quick game", lambda: replacing(app, self._play_quick))
        items.insert(4 if session.resumable else 1, quick)
        if session.saved and not session.resumable:
            items.append(Item("Last game", self._resume))
        return items + [
            Item("Log book", self._log_book),
            Item("How to play", self._help),
            Item("Unit settings", self._preferences),
        ]

    def press(self, button: int) -> None:
        """Stop following the cable once the player takes over."""
        self._steered = True
        super().press(button)

    def follow(self) -> None:
        """Note who is on the cable, and rest the arrow on the likeliest game."""
        session, link = self.session, self.session.link
        self._news = ""
        if link.cable.peer:
            self._news = "    invited" if link.invitation else "     linked"
        if self._resumable and not session.resumable and session.saved:
            if self.index < len(_PLACES_AFTER_GAME):  # keep the arrow on the same line
                self.index = _PLACES_AFTER_GAME[self.index]
            self._steered = True
        self._resumable = session.resumable
        if not self._steered:
            self.index = 2 if link.cable.peer and not session.resumable else 0

    def back(self) -> None:
        """Return to the top."""
        self.index = 0

    def _resume(self) -> None:
        app = self.app
        if self.session.game.waters.size > app.leds.size:
            words = "That game needs 10x10 LEDs, and these panels are smaller."
            app.show(Dialog(app, words, [Item("OK", app.home)]))
        else:
            app.resume()

    def _play_computer(self) -> None:
        self.session.begin(SOLO, chosen_match(self.app), chosen_level(self.app).encode())

    def _play_quick(self) -> None:
        """Start one Quick game, with the player first. The set-up is left as it is."""
        match = Match(SMALL_SEA | BONUS_SHOT, first=0)
        self.session.begin(SOLO, match, chosen_level(self.app).encode())

    def _play_linked(self) -> None:
        from battleship.screens.menus.lobby import Lobby

        self.app.show(Lobby(self.app, chosen_match(self.app), self.app.home))

    def _pass_and_play(self) -> None:
        self.app.show(self)
        self.app.show(Sharing(self.app))

    def open_missions(self) -> None:
        """Show the missions."""
        from battleship.screens.menus.missions import Missions

        self.app.show(Missions(self.app))

    def _set_up(self) -> None:
        from battleship.screens.menus.set_up import SetUp

        self.app.show(SetUp(self.app))

    def _log_book(self) -> None:
        from battleship.screens.menus.log_book import LogBookPages

        self.app.show(LogBookPages(self.app))

    def _help(self) -> None:
        from battleship.screens.menus.help import Help

        self.app.show(Help(self.app, chosen_match(self.app).options, 0))

    def _preferences(self) -> None:
        from battleship.screens.menus.preferences import Preferences

        self.app.show(Preferences(self.app))


class Sharing(Menu):
    """The two ways for two people to share one unit."""

    def heading(self) -> list[str]:
        """Give the title."""
        return ["PASS AND PLAY"]

    def items(self) -> list[Item]:
        """List them."""
        session, match = self.session, chosen_match(self.app)
        return [
            Item(
                "Hand it over",
                lambda: session.begin(PASS_AND_PLAY, match),
                "See your ships, and pass after each turn",
            ),
            Item(
                "Open table",
                lambda: session.begin(OPEN_TABLE, match),
                "Only shots show, so both of you can look",
            ),
        ]
