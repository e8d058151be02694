"""Reads a user's source by one grammar, whichever Python is doing the reading.

The page has a newer Python than many a teacher's computer, and a board has an older grammar than
either. So every host takes the grammar of the oldest Python that the project runs on.
"""

import ast
import io
import re
import sys
import tokenize
import warnings

GRAMMAR = (3, 10)
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_F_STRING = re.compile("f[r]?[\"']", re.IGNORECASE)


def parse(source: str, file: str = "<unknown>") -> ast.Module:
    """Give a tree, or raise one of UNREADABLE. Python's own warnings about it are left out."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.parse(source, file, feature_version=GRAMMAR)
        if line := _newer_f_string(source):
            raise SyntaxError("f-string: a board cannot read this", (file, line, None, None))
    return tree


def _newer_f_string(source: str) -> int | None:
    """Find the line of an f-string that needs Python 3.12, which `feature_version` lets by."""
    if sys.version_info < (3, 12) or not _F_STRING.search(source):
        return None
    quotes: list[str] = []  # of the f-strings that are open
    for token in tokenize.generate_tokens(io.StringIO(source, newline=None).readline):
        kind, text = tokenize.tok_name[token.type], token.string
        if kind == "FSTRING_END":
            quotes.pop()
        around = quotes[:-1] if kind == "FSTRING_MIDDLE" else quotes
        broken = kind == "NL" and any(len(quote) == 1 for quote in around)
        if around and (broken or kind == "COMMENT" or any(s in text for s in ("\\", *around))):
            return token.start[0]
        if kind == "FSTRING_START":
            quotes.append(text.lstrip("fFrR"))
    return None
