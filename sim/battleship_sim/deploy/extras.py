"""What a deploy brings besides the game: a program with its imports, and a class's files."""

import ast
import tempfile
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from battleship.computer import BOTS_FOLDER, LONGEST_BOT_NAME, MOST_BOTS
from battleship.settings import file as settings_file
from battleship_sim.board import power
from battleship_sim.board.messages import Boot, Report, Step
from battleship_sim.board.outputs import Outputs
from battleship_sim.board.wiring import PICO_PIN_NAMES
from battleship_sim.errors import UserError
from battleship_sim.programs import limits
from battleship_sim.programs.diagnosis import diagnose
from battleship_sim.programs.fault import Fault
from battleship_sim.programs.gathering import OwnProgram, gather
from battleship_sim.programs.loading import AT_INPUT, compile_program, read_program
from battleship_sim.programs.portability import cure_for
from battleship_sim.programs.syntax import UNREADABLE, parse
from battleship_sim.textfiles import is_litter, read_bytes, read_text

TRIAL_MS = 1000
# A board has more modules than the simulator, a console, and perhaps the program's data files.
_ONLY_IN_A_TRIAL = (ModuleNotFoundError.__name__, AT_INPUT, FileNotFoundError.__name__)


class RefusalError(UserError):
    """Why a program cannot go on a board."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(str(fault))
        self.fault = fault


@dataclass
class Extras:
    """Files by their places on the drive, and where each came from."""

    files: dict[str, bytes] = field(default_factory=dict)
    origins: dict[str, Path] = field(default_factory=dict)
    _programs: list[OwnProgram] = field(default_factory=list)
    _doubts: list[Fault] = field(default_factory=list)

    def add_program(self, program: Path, run: limits.Runner) -> None:
        """Take a program to be code.py, and try it. Raise UserError if it is none."""
        if not program.is_file():
            raise UserError(f"--code {program}: there is no such file")
        tree = _parse(program)
        if not tree.body:
            raise RefusalError(Fault(str(program), None, "there is nothing in it to run"))
        if _is_a_bot(tree) and not any(map(_does_something, tree.body)):
            raise UserError(
                f"--code {program} is a bot, and does nothing by itself: put it in a folder "
                "called bots, and deploy with --drive and the folder that holds that one"
            )
        self._add_source("code.py", program, program.parent)
        fault = self._trial(program.name, run)
        if fault and fault[:2] not in [lack[:2] for lack in self._programs[-1].warnings()]:
            cause = f"{fault.cause} (in the simulator, as it started)"
            self._doubts.append(fault._replace(cause=cause))

    def add_folder(self, folder: Path) -> None:
        """Take a folder's settings.toml and bots/, or raise UserError if they will not do."""
        settings, bots = folder / "settings.toml", _bots_in(folder / BOTS_FOLDER)
        if not (settings.is_file() or bots):
            raise UserError(f"--drive {folder}: it has no settings.toml, and no bots/ with a bot")
        if settings.is_file():
            data = read_text(settings, 2 * settings_file.MAX_BYTES).encode()  # UTF-16 is double
            self.files["settings.toml"], self.origins["settings.toml"] = data, settings
            problems = settings_file.parse(data, PICO_PIN_NAMES)[1]
            self._doubts += [Fault("", None, f"a Pico will ignore {line}") for line in problems]
        for bot in bots:
            _parse(bot)
            if "choose_shot" not in read_program(bot):
                raise UserError(f"{bot} is not a bot: it has no function called choose_shot")
            self._add_source(f"{BOTS_FOLDER}/{bot.name}", bot, folder)

    def doubts(self, names: set[str]) -> list[Fault]:
        """Say what may stop on a drive with these files. Raise UserError for a missing import."""
        modules = _modules(names)
        for program in self._programs:
            for module, (file, line) in program.wanted.items():
                if module not in modules:
                    cause = f"it imports {module}, which a board lacks: {cure_for(module)}"
                    raise RefusalError(Fault(file, line, cause))
        lacks = [lack for program in self._programs for lack in program.warnings(modules)]
        return list(dict.fromkeys(self._doubts + lacks))

    def _add_source(self, name: str, path: Path, folder: Path) -> None:
        own = gather(path, [folder])
        self._programs.append(own)
        for place, file in {**own.companions, name: path}.items():
            if file in own.sources:
                _parse(file)
                self.files[place] = own.sources[file].encode()  # a board reads only plain UTF-8
            else:
                self.files[place] = read_bytes(file, limits.PROGRAM_BYTES)
            self.origins[place] = file

    def _trial(self, name: str, run: limits.Runner) -> Fault | None:
        """Try the program in the simulator, on a copy."""
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            for place, data in {**self.files, name: self.files["code.py"]}.items():
                Path(folder, place).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, place).write_bytes(data)
            copy = Path(folder, name)
            fault = run(partial(_start_twice, copy), copy, limits.RUN, lambda _news: None)
        return fault if fault and fault.kind not in _ONLY_IN_A_TRIAL else None


def _start_twice(program: Path, tell: Callable[[None], None]) -> Fault | None:
    """Run a program's first second from power-up, and again as a board does at every save."""
    outputs = Outputs()

    def host(report: Report) -> Step | None:
        outputs.take(report)
        return Step(TRIAL_MS) if report.now < TRIAL_MS else None

    for _ in range(2):
        if not outputs.fault:
            tell(None)
            power.run(Boot([program], displayed=outputs.displayed, drive=program.parent), host)
    return outputs.fault


def _parse(path: Path) -> ast.Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile_program(path)  # finds more than parsing, like a stray `return`
        return parse(read_program(path))
    except SyntaxError as error:
        raise RefusalError(diagnose(error, path)._replace(file=str(path))) from None
    except UNREADABLE:
        raise UserError(f"{path} is not a Python program") from None


def _is_a_bot(tree: ast.Module) -> bool:
    return any(getattr(node, "name", "") == "choose_shot" for node in tree.body)


def _does_something(node: ast.stmt) -> bool:
    """Tell whether a statement is more than a bot's setting up."""
    imports = isinstance(node, ast.Import | ast.ImportFrom)
    hardware = imports and {"board", "battleship.handheld"} & set(ast.unparse(node).split())
    return bool(hardware) or isinstance(node, ast.While)


def _bots_in(folder: Path) -> list[Path]:
    files = sorted(folder.iterdir()) if folder.is_dir() else []
    bots = []
    for path in files:
        if is_litter(path.name) or path.name[0] in "._":
            continue
        if path.suffix.lower() != ".py" or not path.is_file():
            print(f"{path} was left out: a bot's name ends in .py")
        elif len(path.name.encode()) > LONGEST_BOT_NAME:
            raise UserError(f"{path}: a unit lists no name over {LONGEST_BOT_NAME} letters")
        else:
            bots.append(path)
    if len(bots) > MOST_BOTS:
        raise UserError(f"{folder} has {len(bots)} bots, and a unit lists only {MOST_BOTS}")
    return bots


def _modules(names: set[str]) -> set[str]:
    """Give the dotted names that a drive's files can be imported by."""
    modules = set()
    for name in names:
        path, _, ending = name.removeprefix("lib/").rpartition(".")
        if ending in ("py", "mpy"):
            parts = path.split("/")
            modules |= {".".join(parts[: count + 1]) for count in range(len(parts))}
    return modules
