"""A cell's value as its number format shows it. The codes are those of ECMA-376, 18.8.30."""

import re
from functools import lru_cache

GENERAL = "General"
# A file names these by number alone. Dates 14 and 22 and the currencies follow the computer's
# region, which the file does not record; they are given here as in the United States.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    5: "$#,##0_);($#,##0)",
    6: "$#,##0_);($#,##0)",
    7: "$#,##0.00_);($#,##0.00)",
    8: "$#,##0.00_);($#,##0.00)",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "m/d/yyyy",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "m/d/yyyy h:mm",
    37: "#,##0_);(#,##0)",
    38: "#,##0_);(#,##0)",
    39: "#,##0.00_);(#,##0.00)",
    40: "#,##0.00_);(#,##0.00)",
    41: '#,##0_);(#,##0);"-"',
    42: '$#,##0_);$(#,##0);$"-"',
    43: '#,##0.00_);(#,##0.00);"-"',
    44: '$#,##0.00_);$(#,##0.00);$"-"',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
}
REGIONAL_DATES = (14, 22)
_LITERAL_OR_DATE_DOT = re.compile(r'("[^"]*"|\\.|\[[^\]]*\])|(?<=[dmyh])\.', re.IGNORECASE)
# Locale ids that end in 09 are English.
_FOREIGN_NAMES = re.compile(
    r"\[\$-(?!F[48]00|x-sys|en|\w*09\])[\w-]+\].*(?:mmm|ddd)", re.IGNORECASE
)


def is_plain(code: str) -> bool:
    return code.lower() in ("general", "@", "")


def names_months_abroad(code: str) -> bool:
    """Whether the format asks for months or days in a language other than English."""
    return bool(_FOREIGN_NAMES.search(code))


@lru_cache(maxsize=256)
def _with_date_dots_escaped(code: str) -> str:
    """xlfmt takes the dots of dd.mm.yyyy for decimal points, and drops them."""
    return _LITERAL_OR_DATE_DOT.sub(lambda match: match[1] or r"\.", code)


def shown(value: object, code: str = GENERAL, from_1904: bool = False) -> str:
    """The value as `code` shows it. A long whole number keeps its digits, as in a wide column."""
    if isinstance(value, bool):  # the spreadsheet took the word for a truth value
        return str(value).upper()
    if isinstance(value, str) and "@" not in code and code.count(";") < 3:
        return value
    if is_plain(code) and isinstance(value, int | float) and abs(value) < 1e15 and value % 1 == 0:
        return str(int(value))
    from xlfmt import format_value

    try:
        return str(format_value(value, _with_date_dots_escaped(code), date1904=from_1904))
    except (ArithmeticError, ValueError):
        return "########"  # what a spreadsheet shows for a value that its format cannot hold
