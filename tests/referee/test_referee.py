from pathlib import Path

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
        SHORT.replace("1: C4 hit", "1: C4, hit!").replace("2: C7 miss", "2: C7,"),
        SHORT.replace("1: C4 hit", "Player 1: C04 (hit the Cruiser).").replace("2: C7", "2. C7 -"),
        "1 C4\n2) C7 missed\n" + FLEETS.replace("fleet 1:", "Fleet 1 ="),
        "Rules\n1 v 1\nY7\n12:30\n2:15 pm\n1 May\nWinner takes all\nPlayer 1: Sam\n" + SHORT,
        "Sea Battle\nRules of the game\nFleet 1 against fleet 2\nRoom B4\n" + SHORT,
        FLEETS + "Player\tSquare\tResult\n1\tC4\thit\n2\tC7\tmiss\n",
        FLEETS + "Turn,Shot,Hit or miss\n1,C4,hit\n2,C7,miss\n",
        "Hints\n" + SHORT + "rules: hints",
        "\r" * 100_000 + SHORT,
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
        ("title\n" * 10_001, "over 10,000 lines"),
        (SHORT + "1: A1" + " miss" * 100, "line 5: it is over 300 characters"),
        (SHORT + "1: A1 A2", "one shot a line"),
        (SHORT + "1: strike A1 2", "only sonar has a count"),
        (SHORT + "rules: weapons salvo", "salvo and weapons exclude"),
        (SHORT + "rules: small-sea ten-ships", "small-sea and ten-ships exclude"),
        (SHORT + "rules: no-tuch", "unknown option 'no-tuch'"),
        ("code.py output:\n" + SHORT + "then we had tea", "line 6"),
    ],
    ids=range(20),
)
def test_what_is_no_record_exits_2_with_one_line(referee, record, cause):
    status, out, error = referee(record)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


@pytest.mark.parametrize(
    "line",
    [
        "rules name-hits",
        "Rules: Name Hits",
        "RULES = name_hits, and hints 1.",
        "rules: Classic 1990",
    ],
)
def test_rules_above_the_fleets_are_read_however_they_are_typed(referee, line):
    assert referee(f"{line}\n{FLEETS}1: C4") == (0, "1: C4 hit Cruiser\nnext: 2\n", "")


@pytest.mark.parametrize(
    "line",
    [
        *("rules no-tuch", "rulse: salvo", "No touch", "Mode: salvo", "editon sea-battle"),
        *("1 E4 mis", "3 E4", "E4", "Sam: E4 miss", "1: 4E", "strike E4", "winner 3"),
        *("fleat 1: J5-J9 A7-A10", "J5-J9 A7-A10 E8-E10", "fleet 3 A1-A5"),
    ],
)
def test_a_mistyped_entry_above_the_fleets_is_never_taken_for_a_title(referee, line):
    status, out, error = referee(f"Our game\n{line}\n{SHORT}")
    assert (status, out) == (2, "")
    assert "line 2: " in error


@pytest.mark.parametrize(
    "messages",
    [
        "\nProgramm beendet.\nweicher Neustart\n\nNeu laden ist an.\ncode.py Ausgabe:\n",
        "\u518d\u8d77\u52d5\ncode.py\u51fa\u529b:\n",
        "Fin du programme.\nUne touche pour le REPL. CTRL-D pour recharger.\n",
        "sgabe:\n# saved game found\n",
        "soft reboot\n",
    ],
)
def test_the_consoles_own_messages_are_skipped_in_any_language(referee, messages):
    log = messages + "1: C4 hit\n" + messages + "2: C7 miss\n" + FLEETS + messages
    assert referee(log) == (0, SHORT_OUT, "")


def test_a_record_from_the_first_release_gives_its_own_shots_and_result(referee):
    record = (Path(__file__).parents[1] / "fixtures/format-1/record.txt").read_text()
    lines = [line for line in record.splitlines(True) if line.startswith(("1:", "2:", "winner"))]
    assert referee(record) == (0, "".join(lines), "")


SMALL = "rules: small-sea\nfleet 1: A1-A4 C1-C3 E1-E3 H7-H8\nfleet 2: A1-A4 C1-C3 E1-E3 H7-H8\n"
TEN_SHIPS = "A1-A4 C1-C3 E1-E3 G1-G2 I1-I2 A6-A7 J10 E5-E5 G7 C9"
TEN = f"rules: ten-ships\nfleet 1: {TEN_SHIPS}\nfleet 2: {TEN_SHIPS}\n"
ARMED = "rules: weapons\n" + FLEETS
STRIKE = "1: strike C3\n1: B2 miss\n1: B4 hit\n1: C3 miss\n1: D2 miss\n1: D4 hit\n"


@pytest.mark.parametrize(
    ("record", "output"),
    [
        (
            SMALL + "1: H8\n2: A1 hit Battleship\n1: H7",
            "1: H8 hit\n2: A1 hit\n1: H7 sunk Destroyer\n",
        ),
        (TEN + "1: E5 sunk patrol boat", "1: E5 sunk Patrol boat\n"),
        (ARMED + "1: strike C3", STRIKE),
        (ARMED + STRIKE, STRIKE),
        (ARMED + "1: Torpedo at c-2", "1: torpedo C2\n1: C2 miss\n1: C3 miss\n1: C4 hit\n"),
        (ARMED + "1: sonar C4", "1: sonar C4 3\n"),
        (
            ARMED + "1: C4\n2: sonar A 1 (2)\n1: sonar C4 2",
            "1: C4 hit\n2: sonar A1 2\n1: sonar C4 2\n",
        ),
    ],
)
def test_other_seas_fleets_and_weapons(referee, record, output):
    assert referee(record) == (0, output + "next: 2\n", "")


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (SMALL + "1: A9", "line 4: A9 is off the grid, which runs from A1 to H8"),
        ("rules: small-sea\n" + FLEETS, "line 2: a fleet has 4 ships, not 5"),
        (TEN.replace("G7", "F6"), "line 2: the Patrol boat touches a ship at E5"),
        (TEN.replace("ten-ships", "none"), "not 10, unless the rules say ten-ships"),
        (FLEETS.replace("H3-I3", "H3"), "line 1: the Destroyer is 2 squares in a line, not H3"),
        (FLEETS.replace("-", " "), "join each ship's two ends with a dash"),
        (FLEETS + "1: sonar A1", "line 3: these rules have no weapons"),
        (ARMED + "1: sonar C4 0", "line 4: wrong answer: sonar at C4 finds 3"),
        (ARMED + "1: sonar A1\n2: A1\n1: sonar A1", "line 6: the sonar was already used"),
        (ARMED + "1: J9\n2: A1\n1: J10\n2: torpedo A1", "line 7: the torpedo went down with"),
        (ARMED + "1: strike C3\n1: B2\n2: A1", "line 4: the strike also fires at B4"),
        (ARMED + "1: strike C3\n1: C3", "line 5: the strike's next shot is B2, not C3"),
        (ARMED + "1: strike C3\n1: B2 hit", "line 5: wrong answer"),
        (ARMED + STRIKE + "1: A1", "line 10: player 1 fired out of turn"),
    ],
)
def test_breaking_a_rule_of_theirs_exits_1_with_the_cause(referee, record, cause):
    status, _, error = referee(record)
    assert status == 1
    assert cause in error
