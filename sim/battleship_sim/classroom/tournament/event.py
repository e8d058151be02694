"""`battleship tournament`: plays a knockout, with a process for each entrant, and prints it."""

import secrets
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from battleship_sim.classroom.arena.contest import read_rules, sort_entrants
from battleship_sim.classroom.handins import programs, sheets
from battleship_sim.classroom.handins.collecting import collect
from battleship_sim.classroom.handins.pile import tell_apart
from battleship_sim.classroom.handins.spreadsheet import as_csv, printable
from battleship_sim.classroom.tournament import knockout, seat
from battleship_sim.classroom.tournament.duel import Ask
from battleship_sim.programs.confined import Confined
from battleship_sim.progress import progress

SEEDS = 10_000


def tournament(flags: Namespace) -> None:
    """Do the command."""
    options = read_rules(flags.rules)
    seed = secrets.randbelow(SEEDS) if flags.seed is None else flags.seed
    levels, paths = sort_entrants(flags.bots)
    sheets.check_outputs([flags.csv], paths)
    with collect(paths, [flags.csv]) as hand_ins:
        tell_apart(hand_ins, reserved=tuple(levels))
        everybody = [*dict.fromkeys(levels), *(each.name for each in hand_ins)]
        shown = dict(
            zip(
                everybody,
                knockout.initials(everybody) if flags.initials else everybody,
                strict=True,
            )
        )
        entrants = {level: level for level in levels}
        for each in hand_ins:
            if each.problem or not programs.is_a_bot(each.source):
                why = "" if flags.initials else f": {each.problem or 'that is not a bot'}"
                print(printable(f"{shown[each.name]} is not entered{why}"))
            else:
                entrants[each.name] = str(each.path)
        pairs, bots = knockout.draw(list(entrants), seed), list(entrants.values())
        with progress("Games", len(bots) - 1) as advance:
            rounds = knockout.play(
                pairs, lambda n: _seated(bots[n]), options, seed, lambda: advance(1)
            )
    names = [shown[name] for name in entrants]
    rows = list(_rows(rounds, names))
    sheets.show(
        list(rows[0]), [list(row.values()) for row in rows], ("round", "winner", "loser", "reason")
    )
    print(printable(f"The champion is {names[rounds[-1][0].winner]}."))
    print(f"To repeat this tournament, add --seed {seed}")
    if not flags.initials:
        sheets.show_notes(hand_ins)
    if flags.csv:
        flags.csv.write_bytes(as_csv(rows))


@contextmanager
def _seated(entrant: str) -> Iterator[Ask]:
    with Confined() as process:
        yield lambda message: process.run(
            partial(seat.reply, entrant, message), Path(entrant), seat.TURN
        )


def _rows(rounds: list[list[knockout.Tie]], names: list[str]) -> Iterator[dict[str, str]]:
    for title, ties in zip(knockout.round_names(len(rounds)), rounds, strict=True):
        for tie in ties:
            row = {"round": title, "winner": names[tie.winner]}
            if game := tie.game:
                shots = sum(shot.side == game.winner for shot in game.shots)
                row["loser"] = names[tie.sides[1 - game.winner]]
                yield row | {"shots": "" if game.reason else str(shots), "reason": game.reason}
            else:
                yield row | {"loser": "", "shots": "", "reason": "a bye"}
