"""A number in a workbook, with whatever its format adds that changes its meaning."""

import re

_PART = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[[^\]]*\]|[_*].|(?P<code>general|.)', re.I
)
_THOUSANDS = re.compile(r"k ?(gps?|gc|gold)?|[,. ]?000( ?gps?)?", re.IGNORECASE)


def _after_digits(number_format: str) -> tuple[str, bool]:
    """The text that follows a positive number, and whether commas divide it by a thousand."""
    after, is_scaled = "", False
    for part in _PART.finditer(number_format):
        code = (part["code"] or "").lower()
        if code == ";":
            break
        if code in ("0", "#", "?", "general"):
            after, is_scaled = "", False
        elif code == "," and not after:
            is_scaled = True
        else:
            after += part["quoted"] or part["escaped"] or code
    return after.strip(), is_scaled


def as_shown(number: float, number_format: str) -> str:
    """`0"k"` shows 50 as 50k. `0,"k"` shows 50000 so, which is then gold under any heading."""
    after, is_scaled = _after_digits(number_format)
    unit = " gp" if is_scaled else "k" if _THOUSANDS.fullmatch(after) else "+" * (after == "+")
    return f"{number:.12g}{unit}"
