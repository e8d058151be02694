"""Units that run an earlier release's own firmware, at a table with today's."""

import sys
import zipfile
from importlib import import_module
from pathlib import Path

from battleship_sim.board.lettering import Reading
from support.table import FIRST_TICK, TableUnit

FIXTURES = Path(__file__).parents[1] / "fixtures"


def unpack(release, folder):
    """Make old firmware importable under another name, like release1, so that both can run."""
    package = f"release{release}"
    with zipfile.ZipFile(FIXTURES / f"release-{release}" / "firmware.zip") as archive:
        for name in archive.namelist():
            source = archive.read(name).decode().replace("from battleship", "from " + package)
            path = folder / name.replace("battleship", package, 1)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(source.replace('"battleship.', f'"{package}.'), encoding="utf-8")
    sys.path.append(str(folder))


class FirstUnit(TableUnit):
    def power_on(self):
        hardware = import_module("release1.fakes").FakeHardware
        self.hardware = hardware(self.flash, self.settings, self.unit_id, FIRST_TICK)
        self.app = import_module("release1.app").App(self.hardware, self.console.append)

    def reading(self):
        big, *lines = [" " * (label.x // 6) + label.text for label in self.hardware.labels]
        return Reading(big, tuple(lines))


class SecondUnit(TableUnit):
    def power_on(self):
        power_up = import_module("release2.fakes").power_up
        self.hardware, *rest = power_up(self.flash, self.settings, self.unit_id, FIRST_TICK)
        self.app = import_module("release2.app").App(self.hardware, *rest, self.console.append)

    def reading(self):
        return Reading(self.hardware.label.text, self.hardware.lines())
