"""What each kind of computer is asked to install, and what it is told of the rest."""

import re
import runpy
import sys
from importlib.metadata import requires
from pathlib import Path

import pytest
from hatchling.metadata.core import load_toml

ROOT = Path(__file__).parents[1]
OPTIONAL = {"manifold3d", "mpy-cross", "matplotlib", "pygame-ce"}


@pytest.mark.parametrize(
    ("platforms", "left_out"),
    [
        ("win_amd64", ""),
        ("win32", "manifold3d matplotlib"),
        ("macosx_14_0_arm64 macosx_11_0_universal2", ""),
        ("macosx_10_15_x86_64 macosx_10_15_universal2", "mpy-cross"),
        ("manylinux_2_28_aarch64 manylinux2014_aarch64", ""),
        ("manylinux_2_28_armv7l manylinux2014_armv7l", "manifold3d"),
        ("musllinux_1_2_x86_64 linux_x86_64", "manifold3d mpy-cross pygame-ce"),
    ],
)
def test_a_computer_is_asked_for_nothing_that_has_no_wheel_for_it(platforms, left_out):
    table = load_toml(str(ROOT / "pyproject.toml"))["tool"]["hatch"]["metadata"]["hooks"]["custom"]
    asked = runpy.run_path(str(ROOT / table["path"]))["requirements"](table, platforms)
    assert OPTIONAL - {re.split("[<=>]", name)[0] for name in asked} == set(left_out.split())


def test_django_is_not_installed_with_us():
    assert not [name for name in requires("battleship-handheld") if "django" in name.lower()]


@pytest.mark.parametrize(
    ("library", "command"),
    [
        ("manifold3d", "print case"),
        ("matplotlib", "arena hard --plot out.png"),
        ("pygame", "--units 2"),
    ],
)
def test_a_feature_says_which_library_it_lacks(battleship, monkeypatch, library, command):
    monkeypatch.setitem(sys.modules, library, None)
    status, _, error = battleship(*command.split())
    assert (status, f"needs {library}" in error) == (2, True)
    assert list(Path().iterdir()) == []
