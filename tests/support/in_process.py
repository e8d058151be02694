"""Runs a program on the simulated board, in the test's own process."""

from pathlib import Path

from battleship_sim.board.messages import Boot, Step
from battleship_sim.board.outputs import Outputs
from battleship_sim.board.power import run


def play(source, milliseconds=1000, name="mine.py", **inputs):
    """Give what came out, and the `last` report. The inputs come in the second half."""
    Path(name).write_text(source)
    outputs = Outputs()
    outputs.sent, outputs.error = b"", ""

    def host(report):
        outputs.take(report)
        outputs.last, outputs.error = report, str(outputs.fault or "")
        outputs.sent += report.sent
        late = inputs if report.now >= milliseconds / 2 else {}
        return Step(report.now + 10, **late) if report.now < milliseconds else None

    run(Boot([Path(name)], seed="1"), host)
    return outputs
