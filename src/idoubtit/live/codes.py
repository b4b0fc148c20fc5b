"""A table's code: nine digits, which can be said and typed in any language. Older tables have three words."""

import re
import secrets
import unicodedata

DIGITS = 9


def _in_threes(digits: str) -> str:
    return "-".join(digits[at : at + 3] for at in range(0, len(digits), 3))


def new_code() -> str:
    return _in_threes(f"{secrets.randbelow(10**DIGITS):0{DIGITS}}")


def tidy_code(typed: str) -> str:
    """As people type it: in any script's digits or any case, with spaces or any other marks between."""
    digits = "".join(str(unicodedata.decimal(each)) for each in typed[:80] if each.isdecimal())
    words = re.findall("[a-z]+", typed[:80].lower())
    return _in_threes(digits[: 2 * DIGITS]) if len(digits) == DIGITS or not words else "-".join(words)
