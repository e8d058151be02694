import pytest

PACK = 'return text + "*" + str(checksum(text))'
UNPACK = """    text = line.split("*")[0]
    if pack(text) == line:
"""
RIGHT = {
    "xor, in hex, at the front": {
        "total += ord": "total ^= ord",
        PACK: 'return "%02x" % checksum(text) + text',
        'line.split("*")[0]': "line[2:]",
        "unit = Handheld()": "unit=Handheld()",
    },
    "the text twice, slowly, with no checksum function": {
        "def checksum": "def unused",
        PACK: 'return text + "*" + text',
        "unit.send(line)": "unit.send(line)\n            unit.sleep(1)",
    },
    "a sender that waits for a reply": {
        'unit.send(pack("clear"))': 'unit.send(pack("clear"))\n'
        "        while unit.receive() is None:\n            pass",
        "unit.clear()": 'unit.clear()\n            unit.send(pack("ok"))',
    },
}
WRONG = {
    "a count of letters": (
        {"ord(letter)": "1"},
        '1: line 11: checksum("44") and checksum("54") both gave 2',
    ),
    "only the last letter": (
        {"total +=": "total ="},
        '1: line 11: checksum("44") and checksum("54")',
    ),
    "a checksum that is left unwritten, though the line is safe": (
        {"total += ord(letter)": "pass", PACK: 'return text + "*" + text'},
        '1: line 11: checksum("44") and checksum("54") both gave 0',
    ),
    "no str": (
        {"str(checksum(text))": "checksum(text)"},
        '2: line 21: pack("44") stopped with TypeError',
    ),
    "a constant": (
        {PACK: 'return text + "*104"'},
        '2: line 19: pack("44") gave "44*104", with no checksum',
    ),
    "no comparison": (
        {"pack(text) == line": "True"},
        '3: line 24: "44*104" was damaged on the way, but unpack("54*104") gave "54", not None.',
    ),
    "a crash on damage": (
        {UNPACK: '    text, total = line.split("*")\n    if checksum(text) == int(total):\n'},
        '3: line 26: unpack("44+104") stopped with ValueError',
    ),
    "everything refused": (
        {"pack(text) == line": "False"},
        '3: line 24: unpack("44*104") gave None, not "44"',
    ),
    "lines sent unpacked": (
        {"pack(str(step * 11))": "str(step * 11)"},
        "3: A should light the diagonal",
    ),
}


@pytest.mark.parametrize("case", RIGHT)
@pytest.mark.sampled
def test_right_work_passes(first_fault, case):
    assert first_fault(4, RIGHT[case]) is None


@pytest.mark.parametrize("case", WRONG)
@pytest.mark.sampled
def test_wrong_work_is_told_what_it_did(first_fault, case):
    edits, start = WRONG[case]
    assert first_fault(4, edits).startswith(start)
