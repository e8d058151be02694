"""Decides what happens next. It deals from shuffled packs, so that nothing is left out for long."""

from typing import NamedTuple

from benchmarks.sitting import game, menus
from benchmarks.sitting.diary import SittingError
from benchmarks.sitting.player import LostError, Player
from benchmarks.sitting.wizard import run_wizard

COMPUTER, QUICK, MISSION, LINKED = "computer", "quick", "mission", "linked"
HAND_IT_OVER, OPEN_TABLE = "Hand it over", "Open table"
ADMIRAL = "Level: admiral"
TOUR_SHOTS = 8


class Plan(NamedTuple):
    """What is left as None is dealt from a pack."""

    mode: str
    level: str | None = None
    rules: str | None = None
    match: bool = False


PLANS = (
    Plan(COMPUTER, ADMIRAL, "Advanced"),
    Plan(COMPUTER, ADMIRAL, "Advanced"),
    Plan(COMPUTER, ADMIRAL, match=True),
    Plan(COMPUTER, "Bot: long"),
    *[Plan(COMPUTER)] * 4,
    Plan(QUICK),
    Plan(MISSION),
    Plan(HAND_IT_OVER),
    Plan(OPEN_TABLE),
    Plan(LINKED, rules="Advanced"),
    Plan(LINKED, match=True),
)
LEVELS = (
    *("Level: beginner", "Level: easy", "Level: medium", "Level: hard"),
    *("Bot: example", "Bot: lesson5", "Bot: lesson6"),
)
RULES = (
    *("Classic", "Classic 1990", "Sea Battle", "Salvo", "Hard Salvo", "Salvo one by one"),
    *("Quick", "Morskoy Boy", menus.CUSTOM, menus.CUSTOM),
)
LUCKS = (0.1, 0.5, 0.7, 0.8, 0.8, 0.9, 0.9, 0.9)  # a game with little luck is a long one
HAND_OVER_LUCK = 0.8  # at least, since passing the unit makes each turn three times the work
RESIGNATIONS = (None,) * 6 + (12,)  # after so many shots
DISTRACTIONS = (
    *(game.pause_for_help, game.pause_for_settings, game.leave_and_resume) * 2,
    menus.leave_it_idle,
)
MENUS = (
    *(menus.read_help, menus.change_settings, menus.read_log_book),
    *(menus.browse_missions, menus.visit_lobby, menus.see_last_game),
)


def pack(dice, cards):
    """Deal every card once, in any order, and then shuffle and start again."""
    while True:
        yield from dice.sample(cards, len(cards))


class Afternoon:
    """Unit 1 stays on throughout. A friend brings unit 2 for each linked game."""

    def __init__(self, units, dice, diary, panel):
        self._units, self._diary, self._panel = units, diary, panel
        self._player, self._friend = (Player(units, unit, dice, diary) for unit in (1, 2))
        self._friend_is_here = False
        self._plans = pack(dice, PLANS)
        self._levels = pack(dice, LEVELS)
        self._rules = pack(dice, RULES)
        self._lucks = pack(dice, LUCKS)
        self._resignations = pack(dice, RESIGNATIONS)
        self._distractions = pack(dice, DISTRACTIONS)
        others = (menus.leave_it_idle, game.start_and_walk_away)
        self._errands = pack(dice, (*MENUS, *others, self.finish_the_wizard, self.leave_the_wizard))
        units.do("power 2 off")

    def sit(self, games):
        """Play so many games of every kind, with an errand or two in the menus before each."""
        self._player.expect("main menu")
        while self._diary.games.total() < games:
            try:
                for _ in range(self._player.dice.randint(1, 2)):
                    self._run(next(self._errands))
                self._play(next(self._plans), games)
            except LostError as error:
                self._find_the_way_back(error)

    def tour(self, games):
        """Open every menu between short games against the admiral, and then run the wizard."""
        player = self._player
        player.expect("main menu")
        while self._diary.games.total() < games:
            try:
                menus.set_up(player, ADMIRAL, "Advanced", hints=True)
                menus.start(player, "Play computer")
                game.Game([player], 0.5, [game.ask_for_a_hint], TOUR_SHOTS).play()
                self._diary.games[COMPUTER] += 1
                game.read_result(player)
                self._go_to_the_menu([player])
                for errand in player.dice.sample(MENUS, len(MENUS)):
                    self._run(errand)
            except LostError as error:
                self._find_the_way_back(error)
        self._run(self.finish_the_wizard)

    def finish_the_wizard(self, player):
        run_wizard(player, self._panel)

    def leave_the_wizard(self, player):
        run_wizard(player, self._panel, leave_after=player.dice.randrange(40))

    def _run(self, errand):
        self._player.did(errand.__name__.replace("_", " "))
        errand(self._player)
        self._player.expect("main menu")

    def _play(self, plan, games):
        """Play a game or a match, and perhaps a rematch."""
        player = self._player
        hints = plan.mode not in (QUICK, MISSION) and player.chance(0.6)
        players = self._start(plan, hints)
        while True:
            distractions = [game.ask_for_a_hint] * (player.dice.randint(1, 2) if hints else 0)
            if player.chance(0.6):
                distractions.append(next(self._distractions))
            luck = max(next(self._lucks), HAND_OVER_LUCK if plan.mode == HAND_IT_OVER else 0)
            game.Game(players, luck, distractions, next(self._resignations)).play()
            self._diary.games[plan.mode.lower()] += 1
            for each in players:
                game.read_result(each)
            again = player.item.startswith("Next game") or player.chance(0.15)
            if player.chance(0.4):
                game.review(player)
            if not again or self._diary.games.total() >= games:
                break
            player.did("play again")
            for each in players:
                each.choose("Next game", "Rematch", "Try again")
        self._go_to_the_menu(players)
        if self._friend_is_here and player.chance(0.6):
            self._units.do("power 2 off")
            self._friend_is_here = False

    def _start(self, plan, hints):
        """Get from the main menu into a game, and give its players."""
        player = self._player
        if plan.mode == QUICK:
            player.did("start a quick game")
            menus.start(player, "Quick game")
            return [player]
        if plan.mode == MISSION:
            player.did("start a mission")
            menus.open_missions(player)
            player.press("a")
            menus.start(player, "Start")
            return [player]
        level = plan.level or next(self._levels) if plan.mode == COMPUTER else None
        rules = plan.rules or next(self._rules)
        player.did(level or plan.mode)
        player.did("Rules: " + rules)
        if plan.mode == LINKED:
            return self._start_linked(rules, hints, plan.match)
        if self._friend_is_here:
            player.did("play alone with the cable in")
        menus.set_up(player, level, rules, hints, plan.match)
        if plan.mode == COMPUTER:
            menus.start(player, "Play computer")
        else:
            menus.start(player, "Pass and play")
            player.choose(plan.mode)
        return [player]

    def _start_linked(self, rules, hints, match):
        players = [self._player, self._friend]
        self._units.do("power 2 on")
        self._friend_is_here = True
        self._friend.look()
        self._friend.expect("main menu")
        host, guest = self._player.dice.sample(players, 2)
        host.look()
        menus.set_up(host, None, rules, hints, match)
        menus.start(host, "Play linked")
        host.expect("lobby")
        while "Waiting for them" not in host.words:
            host.press("a")
            host.expect("lobby")
        guest.wait_until(lambda: "invited" in guest.words)
        menus.start(guest, "Play linked")
        return players

    def _go_to_the_menu(self, players):
        for player in players:
            player.choose("Main menu")
            player.expect("main menu")

    def _find_the_way_back(self, error):
        """A unit that ran out of memory restarts by itself. Nothing else excuses a surprise."""
        if self._diary.trapped_errors <= self._diary.deeds["find the way back"]:
            raise error
        self._player.did("find the way back")
        self._units.do("power 2 off")
        self._friend_is_here = False
        if not menus.go_home(self._player):
            raise SittingError(f"stuck: {error}")
