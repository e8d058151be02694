"""What a confined process does: a bot's games, or a lesson's check."""

from __future__ import annotations

import os
import signal
import tempfile
from dataclasses import dataclass
from pathlib import Path

from battleship.computer import LEVELS, BotError
from battleship_sim.classroom.gunnery import Job, play
from battleship_sim.classroom.lessons import Lesson
from battleship_sim.classroom.lessons.verdicts import Verdict
from battleship_sim.programs.limits import OUT_OF_MEMORY, RUN_SECONDS, confine
from battleship_sim.programs.worker import Channel


@dataclass
class Check:
    """A lesson to check a file against."""

    lesson: Lesson
    path: Path


def serve(channel: Channel) -> None:
    """Do one job. The first message is this process's id, once it is ready to start."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends Ctrl-C to a whole console
    tempfile.tempdir = os.getcwd()  # which the parent clears away, however this process ends
    job = channel.receive()
    if isinstance(job, Check):
        _check(channel, job)
    else:
        _play(channel, job)
    os._exit(0)  # without waiting for any thread that a pupil's code has started


def _play(channel: Channel, job: Job) -> None:
    """Send each game's score as a number. An error is a string, and ends the job."""
    watchdog = None if job.entrant in LEVELS else confine(channel, job.entrant, "bot")
    channel.send(os.getpid())
    games = play(job)
    try:
        for _ in job.fleets:
            if watchdog:
                watchdog.start_game()
            channel.send(next(games))
    except BotError as error:
        channel.send(str(error).replace("MemoryError", OUT_OF_MEMORY))


def _check(channel: Channel, job: Check) -> None:
    """Send the verdicts so far, again and again, and then the result."""
    from battleship_sim.board.blinka import load_blinka
    from battleship_sim.classroom.lessons.checking import check

    is_bot = job.lesson.is_bot
    load_blinka()  # whose time and memory are not the pupil's
    watchdog = confine(channel, str(job.path), "bot" if is_bot else "program")
    channel.send(os.getpid())

    def on_progress(verdicts: list[Verdict]) -> None:
        channel.send(verdicts)
        if is_bot:
            watchdog.start_game()
        else:
            watchdog.allow(RUN_SECONDS)

    channel.send(check(job.lesson.number, job.path, on_progress))
