"""Get a lesson's starter and worksheet, check your work, or mark a class's."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from battleship_sim.classroom.lessons import all_lessons
from battleship_sim.errors import UserError


def add_flags(parser: ArgumentParser) -> None:
    """Describe the command's flags."""
    parser.add_argument(
        "number", type=lambda word: word.lower().lstrip("0"), choices=list(all_lessons())
    )
    parser.add_argument("work", nargs="*", type=Path, metavar="FILE|FOLDER|ZIP", help="to check")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="save the marks")
    parser.add_argument(
        "--class-list", type=Path, metavar="FILE", help="names, to see who has handed in nothing"
    )
    parser.add_argument("--worksheet", action="store_true", help="get only the worksheet")
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")


def run(flags: Namespace) -> int:
    """Do the command."""
    from battleship_sim.classroom.marking import hand_out, mark, print_worksheet

    lesson = all_lessons()[flags.number]
    if flags.csv and not flags.work:
        raise UserError("name the work to mark first, and then --csv and a file for the marks")
    if flags.class_list and not flags.work:
        raise UserError("name the work to mark first, and then --class-list and its file")
    if flags.worksheet:
        print_worksheet(lesson, flags.paper)
    if flags.work:
        return mark(lesson, flags.work, flags.csv, flags.class_list)
    if not flags.worksheet:
        hand_out(lesson, flags.paper)
    return 0
