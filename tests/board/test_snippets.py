"""What runs in the simulator runs on a board, and the reverse: see snippets.txt."""

from pathlib import Path

import pytest

from battleship_sim.deploy.bundle import drive_files
from battleship_sim.programs import inventory
from battleship_sim.programs.portability import board_lacks
from support.emulator import why_unavailable
from support.in_process import play
from support.snippets import Snippet, agrees, drive_for, on_the_rig, read_table, results_in

SNIPPETS = read_table()
needs_rig = pytest.mark.skipif(bool(why_unavailable()), reason=why_unavailable())


def failed(result):
    return result.partition(":")[0].endswith("Error")


def right_at_a_desk(snippet, result):
    if "lacks" in snippet.tags:
        return not failed(result)
    return failed(result) if "advised" in snippet.tags else agrees(snippet.result, result)


def test_the_simulator_gives_a_boards_results_but_runs_the_python_that_a_board_lacks():
    files = drive_for(SNIPPETS)
    for name, data in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data)
    outputs = play(files["code.py"].decode(), 60_000, name="code.py")
    results = results_in(outputs.console.splitlines())
    wrong = [
        f"line {snippet.line}: {snippet.code} gave {result}"
        for snippet, result in zip(SNIPPETS, results, strict=True)
        if not right_at_a_desk(snippet, result)
    ]
    assert not wrong, "\n".join(wrong)


def test_all_that_a_board_lacks_is_warned_of_and_nothing_that_works_on_it():
    for snippet in SNIPPETS:
        source = "import displayio, os, random, time; displayio.release_displays()\n" + snippet.code
        lacks = board_lacks(source, beside={"beside", "mine", "parcel"})
        if "lacks" in snippet.tags:
            assert failed(snippet.result), snippet
            assert lacks, snippet
        elif "advised" in snippet.tags:
            assert failed(snippet.result_in_10), snippet
            assert ": " in lacks[0].cause, snippet
        else:
            assert failed(snippet.result) or not lacks, snippet


@needs_rig
def test_the_table_and_the_list_of_names_are_true_of_the_firmware():
    listings = [
        Snippet(0, [], "", f"' '.join(sorted(n for n in dir(__import__({m!r})) if n[0] != '_'))")
        for m in inventory.NAMES
    ]
    results, major, pico = on_the_rig(SNIPPETS + listings)
    wrong = [
        f"line {snippet.line}: {snippet.code} gave {result}"
        for snippet, result in zip(SNIPPETS, results)
        if not agrees(snippet.result_in_10 if major >= 10 else snippet.result, result)
        and (pico or "pico" not in snippet.tags)
    ]
    assert not wrong, "\n".join(wrong)
    if major == 9:
        names = [set(listing.strip("'").split()) for listing in results[len(SNIPPETS) :]]
        assert names == list(inventory.NAMES.values())


def test_the_list_of_what_deploy_installs_is_true():
    names = [name.split("/")[1] for name in drive_files(source=True) if name.startswith("lib/")]
    assert {name.removesuffix(".py") for name in names if ".txt" not in name} == inventory.INSTALLED
