from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battleship_sim.errors import UserError
from battleship_sim.programs.limits import PROGRAM_BYTES
from battleship_sim.textfiles import decode, read_lines, read_text
from support.in_process import play


def test_a_file_may_reach_its_limit_and_one_byte_more_is_refused_with_the_limit():
    Path("a.txt").write_text("a" * 2500)
    assert len(read_text("a.txt", 2500)) == 2500
    with pytest.raises(UserError, match="a.txt is over 2.499 KB"):
        read_text("a.txt", 2499)


def test_a_flood_of_accents_is_read_at_once_and_wide_letters_still_become_plain():
    Path("a.txt").write_text("\uff25\uff14\na" + "\u0301\u0316" * 200_000, encoding="utf-8")
    assert read_lines("a.txt", 1_000_000)[0] == (1, "E4")


@pytest.mark.parametrize(
    "text", ["print('\u00a35 \u00bd \u00b0C \u00d7')", "1: \u201cE4\u201d \u2013", "x", ""]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_even_a_few_symbols_are_read_as_they_were_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_sound_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


def test_a_stray_byte_spoils_no_more_than_itself():
    assert decode(b"\0\n1: E4\n") == "\0\n1: E4\n"
    assert decode(b"\xef\xbb\xbfx = 1  # caf\xe9") == "x = 1  # caf\u00e9"


@given(st.binary())
def test_any_bytes_give_some_text(data):
    assert len(decode(data)) <= len(data)


def test_a_program_too_big_for_a_board_is_refused():
    assert play("#" * (PROGRAM_BYTES + 1)).error.endswith("is over 1 MB, which is too big")
