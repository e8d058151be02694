"""The arena's results as a table, a CSV file and a plot."""

import contextlib
import warnings
from collections import Counter
from pathlib import Path

from battleship_sim.classroom.handins import sheets
from battleship_sim.classroom.handins.choosing import HandIn
from battleship_sim.classroom.handins.spreadsheet import as_csv, printable
from battleship_sim.classroom.scores import COLUMNS, Score, ranked
from battleship_sim.errors import UserError, need

PLOT_FORMATS = (".png", ".svg", ".pdf", ".jpg")
LONGEST_LABEL = 32
TALLEST_PLOT_INCHES = 200
_LEFT_TO_RIGHT = "\u200e"  # keeps the mean to the right of an Arabic or Hebrew name


def check_plot(path: Path) -> None:
    """Complain before the games are played, not after."""
    need("--plot", "matplotlib")
    if path.suffix.lower() not in PLOT_FORMATS:
        raise UserError(f"--plot {path}: end the name with " + ", ".join(PLOT_FORMATS))


class Leaderboard:
    """Scores in order. `unit` is what they count: "shots" or "turns"."""

    def __init__(self, scores: list[Score], hand_ins: list[HandIn], unit: str) -> None:
        self._rows = ranked(scores)
        self._hand_ins = {hand_in.name: hand_in for hand_in in hand_ins}
        self._unit = unit

    def show(self) -> None:
        """Print the table, and then what went wrong."""
        tied = Counter(place for place, _ in self._rows)
        rows = [
            [f"{place}{'=' * (tied[place] > 1)}" if place else "failed", *score.row()[:-1]]
            for place, score in self._rows
        ]
        sheets.show(("place", *COLUMNS[:-1]), rows, words=["bot"])
        if self._unit != "shots":
            print(f"The figures count {self._unit}, not shots.")
        for _, score in self._rows:
            if score.fault:
                whose = "" if score.fault.file == score.name else f"{score.name}: "
                print(printable(f"{whose}{score.fault}"))
        sheets.show_notes(list(self._hand_ins.values()))

    def write_csv(self, path: Path, of_a_class: bool) -> None:
        """Save a row for each entrant. Any more columns come after the usual ones."""
        rows = []
        for place, score in self._rows:
            rows.append(dict(zip(COLUMNS, score.row(), strict=True)))
            if of_a_class:
                rows[-1]["place"] = str(place or "")
                rows[-1] |= sheets.hand_in_cells(self._hand_ins.get(score.name))
            if self._unit != "shots":
                rows[-1]["unit"] = self._unit
        path.write_bytes(as_csv(rows))

    def plot(self, path: Path) -> None:
        """Draw each entrant's distribution on a row of its own, so that a whole class fits."""
        from matplotlib.figure import Figure

        finished = [score for place, score in self._rows if place]
        height = min(1.6 + 0.45 * len(finished), TALLEST_PLOT_INCHES)
        figure = Figure(figsize=(8, height), layout="constrained")
        axes = figure.subplots()
        for row, score in enumerate(finished):
            counts = Counter(score.shots)
            heights = [-0.85 * count / max(counts.values()) for count in counts.values()]
            axes.bar(list(counts), heights, width=1, bottom=row + 0.4, color="#5b8fc7")
            axes.plot([score.mean or 0] * 2, [row - 0.45, row + 0.4], color="#c0392b")
        labels, fonts = _labels(finished)
        axes.set_yticks(range(len(finished)), labels, fontfamily=fonts, parse_math=False)
        least = min([17, *(min(score.shots) for score in finished)])
        axes.set(xlim=(least - 1, 102), ylim=(max(1, len(finished)) - 0.4, -0.7))
        axes.set_xlabel(f"{self._unit.capitalize()} to sink the fleet")
        figure.suptitle(f"How often each number of {self._unit} was needed (red: the mean)")
        axes.spines[["top", "right"]].set_visible(False)
        with warnings.catch_warnings():
            # Older matplotlibs draw the letters of some scripts, but warn that they are unjoined.
            warnings.filterwarnings("ignore", "Matplotlib currently does not support")
            figure.savefig(path, dpi=130)


def _labels(scores: list[Score]) -> tuple[list[str], list[str]]:
    """Label each row, and list the fonts that it takes. With no font, a row's number stands in."""
    names = [printable(score.name) for score in scores]
    fonts, lacking = _fonts_for(set("".join(names)))
    labels = []
    for row, (name, score) in enumerate(zip(names, scores, strict=True), 1):
        if lacking & set(name):
            name = f"row {row} of the table"
        short = name if len(name) <= LONGEST_LABEL else name[: LONGEST_LABEL - 1] + "\u2026"
        labels.append(f"{_LEFT_TO_RIGHT}{short}{_LEFT_TO_RIGHT}  ({score.mean:.1f})")
    return labels, fonts


def _fonts_for(letters: set[str]) -> tuple[list[str], set[str]]:
    """Choose from this computer's fonts, and give the letters that none of them has."""
    from matplotlib import font_manager

    families = {
        font.name
        for font in font_manager.fontManager.ttflist
        if font.style == "normal" and font.weight == 400
    }
    chosen = []
    for family in ["DejaVu Sans", *sorted(families)]:
        # The first kind draws a box for every letter, and matplotlib cannot draw the second.
        if not letters or "lastresort" in family.lower().replace(" ", "") or "Color" in family:
            continue
        with contextlib.suppress(OSError, RuntimeError, ValueError):
            wanted = font_manager.FontProperties(family=[family])
            file = font_manager.findfont(wanted, fallback_to_default=False)
            font = font_manager.get_font(file)
            found = {letter for letter in letters if font.get_char_index(ord(letter))}
            if found:
                chosen.append(family)
                letters = letters - found
    return ["DejaVu Sans", *chosen], letters
