"""Text that is safe in a terminal and in a spreadsheet, whatever pupils have called themselves."""

import csv
import io
import re
import unicodedata

# Where a formula could start: in much of the world, spreadsheets split cells on semicolons.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])""")
_NUMBER = re.compile(r"[\d\s.,:/%-]+(?:e\d+)?|true|false", re.IGNORECASE)
_TURNS_TEXT_ROUND = re.compile("[\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Leave every script's letters alone, but nothing that could move a terminal's cursor."""
    unsafe = ("Cc", "Cs", "Zl", "Zp")
    letters = ("?" if unicodedata.category(letter) in unsafe else letter for letter in text)
    return _TURNS_TEXT_ROUND.sub("", "".join(letters))


def as_csv(rows: list[dict[str, str]]) -> bytes:
    """Write rows, each led by a name, so that no spreadsheet takes any text for a formula."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(rows[0])
    for row in rows:
        cells = [_FORMULA.sub(r"\1'", printable(cell)) for cell in row.values()]
        if _NUMBER.fullmatch(cells[0]):  # a pupil's number, like 007
            cells[0] = "'" + cells[0]
        writer.writerow(cells)
    # Excel needs a BOM to read accents. Without any, the plainer file suits more programs.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")
