import pytest

from battleship_sim.deploy import compiler
from battleship_sim.deploy.bundle import drive_files
from battleship_sim.errors import UserError

pytestmark = pytest.mark.skipif(not compiler.available(), reason="no mpy-cross wheel here")


def test_every_file_of_lib_compiles_to_circuitpythons_format_under_its_own_name():
    compiled = drive_files()
    for name in drive_files(source=True):
        if name.startswith("lib/") and name.endswith(".py"):
            data = compiled[name[:-2] + "mpy"]  # absent if the file has taken up async or await
            assert data.startswith(b"C\x06")
            assert name.split("/")[-1].encode() in data


def test_a_file_with_async_stays_text_because_the_two_compilers_differ_there():
    files = {"lib/a.py": b"async def f():\n    await g()", "lib/b.py": b"# await", "code.py": b""}
    assert list(compiler.compile_library(files)) == ["lib/a.py", "lib/b.mpy", "code.py"]


def test_a_file_that_a_board_cannot_compile_is_named_with_its_line():
    with pytest.raises(UserError, match="lib/a.py.*line 2.*SyntaxError"):
        compiler.compile_library({"lib/a.py": b"\nb = {**c}"})
