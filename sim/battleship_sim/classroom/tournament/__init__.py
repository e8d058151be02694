"""A knockout of bots and levels, for the command and the page.

The referee, in `duel.py`, holds both fleets. Each entrant has a Python of its own, where `seat.py`
is told only the answers to that entrant's shots. So no bot has the other's fleet within reach.
"""
