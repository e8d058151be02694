from pathlib import Path

import pytest

from battleship_sim.programs.diagnosis import diagnose
from battleship_sim.programs.loading import compile_program


def fault_in(source):
    path = Path("mine.py").absolute()
    path.write_text("\n" + source, "utf-8")
    try:
        exec(compile_program(path), {})
    except Exception as error:
        return diagnose(error, path)
    return None


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ('f"{"AB"[0]}"', "the other kind of quotes"),
        ("f'{ {'a': 1}['a'] }'", "the other kind of quotes"),
        ("f\"{'\\n'.join('ab')}\"", "no \\ or line break"),
        ("try: pass\nexcept* OSError: pass", ""),
        ("type Square = int", ""),
        ("def first[T](items): pass", ""),
        ("t'{1}'", ""),
        ("print(\u201cahoy\u201d)", "word processor"),
        ("x =\u00a01", "may be invisible"),
        ("if 1:\n\tx = 1\n        y = 2", "use only spaces"),
    ],
)
def test_what_one_python_would_refuse_they_all_do(source, advice):
    fault = fault_in(source)
    assert fault.kind in ("SyntaxError", "TabError")
    assert fault.line >= 2
    assert advice in fault.cause


@pytest.mark.parametrize(
    "source",
    [
        "f\"{'AB'[0]}\\n\\\"{1:#x} {2:'>5} {{'}}\"",
        "f'''{'a'} {\"b\"}\n{1 +\n2}'''",
        "x = 'f\"{\"'  # f'{'",
        "def paint(colour: Colour) -> Nothing: pass",
    ],
)
def test_what_a_board_reads_is_read(source):
    assert fault_in(source) is None
