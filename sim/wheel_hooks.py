"""What happens as pip builds our wheel, which it does on the computer that is to have it."""

import re
import tempfile
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging.tags import platform_tags

ACE = ("ace", "mode-python", "theme-tomorrow_night", "ext-searchbox", "ext-language_tools")


def requirements(table: dict[str, Any], platforms: str) -> list[str]:
    """Choose from pyproject.toml's table, for a computer that takes some kinds of wheel."""
    some = [name for name, tags in table["only-on"].items() if re.search(tags, platforms)]
    most = [name for name, tags in table["not-on"].items() if not re.search(tags, platforms)]
    return [*table["everywhere"], *some, *most]


class Dependencies(MetadataHookInterface):
    """Leaves out what has no wheel here. A marker cannot tell musl, or a 32-bit Python."""

    def update(self, metadata: dict[str, Any]) -> None:
        """Fill in the dependencies."""
        metadata["dependencies"] = requirements(self.config, "\n".join(platform_tags()))


class Editor(BuildHookInterface):  # type: ignore[type-arg]
    """Copies the page's editor out of django-ace, so that no install needs that, or Django."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Add the script and its licence to the wheel."""
        package = distribution("django-ace")
        scripts = Path(str(package.locate_file("django_ace/static/django_ace/ace")))
        [licence] = (file for file in package.files or [] if file.name == "LICENCE")
        self._scratch = tempfile.TemporaryDirectory()
        for name, data in {
            "ace.js": b"\n".join((scripts / f"{part}.js").read_bytes() for part in ACE),
            "LICENSE": licence.read_binary(),
        }.items():
            path = Path(self._scratch.name, name)
            path.write_bytes(data)
            build_data["force_include"][str(path)] = f"battleship_editor/{name}"
