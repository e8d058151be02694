"""One file a lesson, named lessonN.py.

Its `TASKS` has a function for each numbered task of the worksheet. Each is given the pupil's
`Work`, and returns a sentence of praise or raises `NotYetError`. `BOT = True` marks a bot.
A check judges what a program does, never how it is written.
"""
