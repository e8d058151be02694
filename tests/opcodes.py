"""Counts the CPython opcodes that the hard level runs for a move: python tests/opcodes.py

Setting up for a game is included. The referee's work, answering the shots, is not.
"""

import random
import sys

from battleship.computer.hard import Hard
from battleship.rules import random_fleet
from battleship.rules.game import true_answers
from battleship.rules.sea import Sea

GAMES = 200


class Counter:
    opcodes = 0

    def trace(self, frame, event, _argument):
        frame.f_trace_opcodes = True
        self.opcodes += event == "opcode"
        return self.trace

    def run(self, function, *arguments):
        sys.settrace(self.trace)
        try:
            return function(*arguments)
        finally:
            sys.settrace(None)


def main():
    random.seed(1)
    counter, moves = Counter(), 0
    for _ in range(GAMES):
        fleet, sea = random_fleet(), Sea(0)
        hard = counter.run(Hard, sea)
        while sea.afloat:
            [square] = counter.run(list, hard.think(1))[-1]
            sea.record(square, true_answers(fleet, 0, sea.shots + bytes([square]))[-1])
            moves += 1
    print(f"{counter.opcodes / moves:.0f} opcodes a move, over {moves} moves")


if __name__ == "__main__":
    main()
