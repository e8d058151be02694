"""One file a lesson, named lessonN.py.

Its `TASKS` has a function for each numbered task of the worksheet. Each is given the pupil's
`Work`, and returns a sentence of praise or raises `NotYetError`. `BOT`, `UNITS` and `BORROWS`
are optional: see `Lesson`. A task is done only if the program does what it asks, however that is
written. It is tried on 10 by 10 grids, and its praise says if it would go wrong on 8 by 8.
"""
