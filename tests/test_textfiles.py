from pathlib import Path

import pytest

from battleship_sim.errors import UserError
from battleship_sim.textfiles import MOST_PROGRAM_BYTES, read_lines, read_text
from support.in_process import play


def test_a_file_may_reach_its_limit_and_one_byte_more_is_refused_with_the_limit():
    Path("a.txt").write_text("a" * 2500)
    assert len(read_text("a.txt", 2500)) == 2500
    with pytest.raises(UserError, match="a.txt is over 2.499 KB"):
        read_text("a.txt", 2499)


def test_a_flood_of_accents_is_read_at_once_and_wide_letters_still_become_plain():
    Path("a.txt").write_text("\uff25\uff14\na" + "\u0301\u0316" * 200_000, encoding="utf-8")
    assert read_lines("a.txt", 1_000_000)[0] == (1, "E4")


def test_a_program_too_big_for_a_board_is_refused():
    assert play("#" * (MOST_PROGRAM_BYTES + 1)).error.endswith("is over 1 MB, which is too big")
