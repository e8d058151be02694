import io

import pytest

from battleship_sim.desk.desk import Desk
from battleship_sim.desk.unit import Build
from battleship_sim.desk.views.script import LONGEST_LINE, run_script
from battleship_sim.errors import UserError


@pytest.mark.parametrize(("length", "cause"), [(5000, "expected one of"), (10**6, "over 10,000")])
def test_a_long_line_is_refused_without_being_read_whole_or_echoed(length, cause):
    commands = io.StringIO("# fine\n" + "x" * length)
    with pytest.raises(UserError, match=f"line 2: .*{cause}") as refusal:
        run_script(Desk([Build()]), commands)
    assert len(str(refusal.value)) < 200
    assert commands.tell() < 2 * LONGEST_LINE


def test_a_picture_reads_no_more_of_the_settings_than_a_unit_does(tmp_path):
    (tmp_path / "settings.toml").write_text("#\n" * 10_000 + "BATTLESHIP_EDITION = sea-battle")
    desk = Desk([Build()])
    run_script(desk, io.StringIO("picture desk.png"))
    assert desk.units[0].edition == "battleship"
    assert (tmp_path / "desk.png").read_bytes().startswith(b"\x89PNG")
