import pytest

FLEETS = "fleet 1: J5-J9 A7-A10 E8-E10 A1-C1 H3-I3\nfleet 2: F6-J6 A7-A10 B4-D4 G1-I1 J9-J10\n"
SEA_BATTLE = (
    "edition: sea-battle\n"
    "fleet 1: A1-A5 C1-C4 E1-E3 G1-G3 I1-I2\nfleet 2: A10-E10 J1-J4 F3-F5 A1-C1 H8-H9\n"
)
SHORT = FLEETS + "1: C4 hit\n2: C7 miss\n"
SHORT_OUT = "1: C4 hit\n2: C7 miss\nnext: 1\n"


def in_turn(shots):
    return "".join(f"{n % 2 + 1}: {shot.strip()}\n" for n, shot in enumerate(shots.split(",")))


@pytest.fixture
def referee(battleship, tmp_path):
    def judge(record):
        (tmp_path / "game.txt").write_bytes(
            record if isinstance(record, bytes) else record.encode()
        )
        return battleship("referee", "game.txt")

    return judge


def test_the_boxed_games_worked_example(referee):
    record = FLEETS + in_turn("E-4, C-7, C-4, H-2, B-4, H-3, A-4, H-4, D-4, G-3")
    answers = "E4 miss, C7 miss, C4 hit, H2 miss, B4 hit, H3 hit, A4 miss, H4 miss"
    expected = in_turn(answers + ", D4 sunk Cruiser, G3 miss") + "next: 1\n"
    assert referee(record) == (0, expected, "")


def test_sea_battles_worked_example(referee):
    record = SEA_BATTLE + in_turn("E5, A9, F4, B9, G4, C9, F3, D9, F2, E9, F5")
    answers = "E5 miss, A9 miss, F4 hit, B9 miss, G4 miss, C9 miss, F3 hit, D9 miss"
    expected = in_turn(answers + ", F2 miss, E9 miss, F5 sunk Destroyer") + "next: 2\n"
    assert referee(record) == (0, expected, "")


@pytest.mark.parametrize(
    "record",
    [
        SHORT.encode("utf-8-sig"),
        SHORT.encode("utf-16"),
        SHORT.encode("utf-16-le"),
        SHORT.replace("-", "\u2013").encode("cp1252"),
        SHORT.replace("-", " \u2014 ").replace(" ", "\u00a0"),
        SHORT.replace("\n", "\r\n\r\n"),
        SHORT.upper().replace(" ", "\t"),
        SHORT.replace("C4 hit", "c 4 Hit cruiser # found it"),
        SHORT.replace("J5-J9 ", "J-9 - J-5, "),
        "Caf\u00e9 cup\n14:30 at home\nGame 1: the final\n" + SHORT,
        "1: C4\n2: C7\nnext: 1\n" + FLEETS + "rules: none\nedition: Battleship",
        "\x1b]0;code.py\x1b\\1: C4\nsoft reboot\n\x1b[2Kcode.py output:\n2: C7\n" + FLEETS,
    ],
)
def test_a_record_is_read_however_it_was_typed_or_saved(referee, record):
    assert referee(record) == (0, SHORT_OUT, "")


@pytest.mark.parametrize(
    ("more", "output"),
    [
        ("", "next: 1\n"),
        ("2: A1\n", "2: A1 hit\nnext: 1\n"),
        ("rules: name-hits\n1: C4\n", "1: C4 hit Cruiser\nnext: 2\n"),
        ("rules: bonus-shot\n1: C4\n1: A1\n", "1: C4 hit\n1: A1 miss\nnext: 2\n"),
        ("rules: salvo\n2: C4\n2: A1 hit\n", "next: 2\n"),
        ("rules: salvo-single hints\n1: C4\n", "1: C4 hit\nnext: 1\n"),
        ("1: C4\nresigned: 1\nwinner: 2\n", "1: C4 hit\nwinner: 2, 0 shots, 16 unhit\n"),
    ],
)
def test_options_and_endings(referee, more, output):
    assert referee(FLEETS + more) == (0, output, "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1: K4", "off the grid"),
        ("1: C4", "C4 was already tried"),
        ("2: A1", "out of turn"),
        ("1: A1 hit", "A1 is 'miss'"),
        ("1: B4 hit Submarine", "B4 is 'hit Cruiser'"),
        ("1: B4 sunk", "wrong answer"),
        ("winner: 1", "next: 1"),
        ("next: 2", "next: 1"),
    ],
)
def test_a_broken_rule_exits_1_after_the_shots_before_it(referee, line, cause):
    status, out, error = referee(SHORT + line)
    assert (status, out) == (1, "1: C4 hit\n2: C7 miss\n")
    assert "line 5" in error
    assert cause in error


@pytest.mark.parametrize("ship", ["J5-J8", "F5-J9", "J7-J11", "A3-A7", "A5-A6 J5-J9"])
def test_an_illegal_fleet_exits_1(referee, ship):
    status, _, error = referee(SHORT.replace("J5-J9", ship))
    assert status == 1
    assert "line 1" in error


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (SHORT + "1: somewhere", "line 5: not understood"),
        (SHORT + "3: A1", "line 5"),
        (SHORT + "then we had tea", "line 5"),
        (SHORT + FLEETS, "line 5: fleet 1 is given twice"),
        (SHORT + "rules: salvo bonus-shot", "exclude"),
        (SHORT + "rules: nukes", "unknown option"),
        (SHORT + "edition: space", "unknown edition"),
        ("rules: salvo\n" + SHORT + "rules: hints", "line 6"),
        ("1: A1", "fleet 1 is missing"),
        (bytes(range(256)), "missing"),
        (b"{\\rtf1 fleet", "plain text"),
        (b"#" * 1_100_000, "over 1 MB"),
    ],
    ids=range(12),
)
def test_what_is_no_record_exits_2_with_one_line(referee, record, cause):
    status, out, error = referee(record)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error
