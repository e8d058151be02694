"""Lesson 9: a whole game. Its words, sounds, pace, fleet and other colours are the pupil's own."""

import inspect
import re
from functools import partial

from battleship.computer.own_game import view_of
from battleship.rules import square_name
from battleship_sim.classroom.lessons.bench import Script
from battleship_sim.classroom.lessons.functions import Functions
from battleship_sim.classroom.lessons.player import Player, every_way, over_the_edges, steer
from battleship_sim.classroom.lessons.rival import TURN_MS, Rival
from battleship_sim.classroom.lessons.verdicts import NotYetError, quote
from battleship_sim.classroom.lessons.work import Work
from battleship_sim.programs.ships import objection_to

BORROWS = True
FLEETS = 60
FEWEST_SQUARES = 5  # in a fleet, or a game would be over before it had been tried
BOT_GAMES = 3
SETTLE_MS = 300
_LOST = re.compile(r"\byou (?:have )?los[et]\b|\b(?:bot|computer) (?:has )?w(?:on|ins)\b")


def cursor(work: Work) -> str:
    """Task 1."""

    def moves(player: Player) -> Script:
        yield from every_way(player)
        yield from over_the_edges(player)

    def examine(program: Functions) -> None:
        if "name_of" in program.variables:
            program.expect("D7", "name_of", 36, why="bring yours from lesson 2b")

    steer(work, moves)
    work.call("", examine)
    return "Your cursor moves and wraps." + work.on_a_small_unit(partial(steer, moves=moves))


def _try_fleets(work: Work) -> None:
    def examine(program: Functions) -> None:
        lengths, made = program.variables.get("LENGTHS"), set()
        lengths = lengths if isinstance(lengths, list | tuple) else None
        for _ in range(FLEETS):
            fleet = program.call("random_fleet")
            problem = objection_to(fleet, work.size, lengths)
            if not problem and (len(fleet) < 2 or sum(map(len, fleet)) < FEWEST_SQUARES):
                problem = f"the check needs at least 2 ships and {FEWEST_SQUARES} squares to play"
            if problem:
                words = f"In a fleet from random_fleet, {problem}."
                raise NotYetError(words, program.line("random_fleet"))
            made.add(str(fleet))
        if len(made) == 1:
            words = "random_fleet gives the same fleet every time."
            raise NotYetError(words, program.line("random_fleet"))

    work.call("random_fleet", examine)


def fleets(work: Work) -> str:
    """Task 2."""

    def look(rival: Rival) -> Script:
        yield from rival.see_shots("target")

    _try_fleets(work)
    work.needs(1)
    Rival(work).play(look)
    return "Both fleets keep the rules." + work.on_a_small_unit(_try_fleets)


def _try_fire(program: Functions) -> None:
    """Hold a `fire` that is still the starter's kind to its answers, which no LED shows."""
    fire = program.variables.get("fire")
    if not callable(fire) or list(inspect.signature(fire).parameters) != [
        "square",
        "fleet",
        "shots",
    ]:
        return
    for square, shots, wanted in (
        (7, [], "miss"),
        (0, [], "hit"),
        (45, [7], "hit"),
        (1, [0, 45], "sunk"),
        (55, [45], "sunk"),
    ):
        why = "ask answer about every ship, and give up only after the last"
        program.expect(wanted, "fire", square, [[0, 1], [45, 55]], shots, why=why)


def my_shots(work: Work) -> str:
    """Task 3."""

    def moves(rival: Rival) -> Script:
        for squares in (rival.theirs, rival.water, rival.theirs, rival.water):
            yield from rival.fire_at_one_of(squares)
        yield from rival.go_to(min(rival.player.shots))
        yield from rival.go_to(min(rival.water - rival.player.shots))
        yield from rival.see_shots("target")

    work.needs(1, 2)
    work.call("", _try_fire)
    Rival(work).play(moves)
    return "Your hits stay red, and your misses white."


def _try_the_bot(work: Work, skipped: int, program: Functions) -> None:
    """Let it sink one of the program's own fleets, since other ships may need another search."""
    fleet = [program.call("random_fleet") for _ in range(skipped + 1)][-1]
    shots: list[int] = []
    followed: list[bool] = []
    while (view := view_of(fleet, shots, work.size)).afloat:
        shot = program.call("choose_shot", view)
        if shot not in view.untried:
            words = f"choose_shot gave {quote(shot)}, which is not in view.untried."
            raise NotYetError(words, program.line("choose_shot"))
        if near := {s for hit in view.hits for s in view.neighbours(hit)} & {*view.untried}:
            followed.append(shot in near)
        shots.append(int(shot))
    if 2 * sum(followed) < len(followed):
        words = "This bot does not follow up its hits. Bring yours from lesson 5 or 6."
        raise NotYetError(words, program.line("choose_shot"))


def _see_the_bots_news(rival: Rival) -> None:
    """The screen need not tell of the bot's shot. If it does, it must not tell of mine instead."""
    shot, screen = rival.bot_shots[-1], " ".join(rival.player.unit.text().split())
    name, mine = square_name(shot), square_name(rival.player.square)
    words = set(re.findall(r"\w+", screen.upper()))
    wrong_result = shot in rival.mine and "MISS" in words and not words & {"HIT", "HITS", "SUNK"}
    if "BOT" in words and (
        wrong_result or (mine in words and name not in words and "YOU" not in words)
    ):
        did = "hit" if shot in rival.mine else "missed at"
        raise NotYetError(f"The bot {did} {name}, but the screen says {quote(screen)}.")


def bots_turn(work: Work) -> str:
    """Task 4."""

    def moves(rival: Rival) -> Script:
        for _ in range(3):
            before = len(rival.bot_shots)
            yield from rival.fire_at_one_of(rival.water)
            if len(rival.bot_shots) == before:
                raise NotYetError("I fired and missed, but choose_shot was not asked for a reply.")
            yield from rival.see_shots("own")
            yield from rival.read_on(SETTLE_MS)
            _see_the_bots_news(rival)
        before = len(rival.bot_shots)
        yield from rival.fire()
        if len(rival.bot_shots) > before:
            again = square_name(rival.player.square)
            raise NotYetError(f"I pressed A on {again} again, and the bot got a free shot.")

    work.needs(3)
    Rival(work, lambda shots: shots % 2 == 0).play(moves, oled=True)
    for game in range(BOT_GAMES):  # each afresh, for a bot that keeps notes
        work.call("choose_shot", partial(_try_the_bot, work, game))
    return "Your bot fires back."


def _last_words(work: Work, winning: bool) -> set[str]:
    """Play a game to its end, and give the lines that the OLED showed only then."""
    rival = Rival(work, lambda _: not winning)
    what = "I sank every ship" if winning else "The bot sank all of your ships"

    def news() -> set[str]:
        return rival.screens[-1].difference(*rival.screens[:-1])

    def moves(rival: Rival) -> Script:
        player, fleets = rival.player, len(rival.fleets)
        while not rival.over:
            yield from rival.fire_at_one_of(rival.theirs if winning else rival.water)
        yield from rival.read_on(TURN_MS)
        if not news():
            yield from player.unit.press("a")
            yield from rival.read_on(TURN_MS)
        replies = len(rival.bot_shots)
        yield from player.unit.press(player.way_to(rival.nearest(rival.water)) + " a a")
        yield from player.unit.wait(TURN_MS)
        if len(rival.bot_shots) > replies and len(rival.fleets) == fleets:  # and not a new game
            raise NotYetError(f"{what}, but the game went on.")

    rival.play(moves, oled=True)
    if not news():
        raise NotYetError(f"{what}, but the screen did not say who won.")
    return news()


def ending(work: Work) -> str:
    """Task 5."""
    work.needs(4)
    won, lost = _last_words(work, True), _last_words(work, False)
    if won == lost:
        raise NotYetError("The screen says the same when I win as when I lose.")
    if any(map(_LOST.search, won)) and not any(map(_LOST.search, lost)):
        raise NotYetError("I sank every ship, and the screen said that I had lost.")
    return "I won one game and lost another. You have made Battleship!"


TASKS = (cursor, fleets, my_shots, bots_turn, ending)
