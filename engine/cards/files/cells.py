"""A workbook's cell as text, close to how a spreadsheet shows it."""

import re
from datetime import date, datetime, time, timedelta

from engine.text import clean

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")  # how Excel writes a control character


def shown(value: object, number_format: str) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(value, number_format)
        case datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00")
        case date():
            return value.isoformat()
        case time():
            return value.isoformat().removesuffix(":00")
        case timedelta():
            return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
        case _:
            return clean(_ESCAPE.sub(lambda found: chr(int(found[1], 16)), str(value)))


def _number(value: float, number_format: str) -> str:
    """What was typed as "50%", "$5" or "007" is kept as a bare number and a format."""
    pattern = re.sub(r"\[\$([^-\]]*)[^\]]*\]", r"\1", number_format.partition(";")[0])
    digits = re.search(r"([#,]*)(0+)(?:\.(0+))?", pattern)
    if not digits:
        return f"{value:.15g}"
    grouping, whole, decimals = digits.groups("")
    style = "," if "," in grouping else f"0{len(whole)}"
    shown = f"{value * 100 if '%' in pattern else value:{style}.{len(decimals)}f}"
    sign = "".join(re.findall("[$€£¥]", pattern[: digits.start()]))
    unit = "".join(re.findall("%| ?[$€£¥]", pattern[digits.end() :].replace('"', "")))
    return sign + shown + unit
