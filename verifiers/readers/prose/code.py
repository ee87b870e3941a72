"""Take programs and the syntax of JSON out of prose."""

import json
import re
from collections.abc import Container

_CODE = re.compile(r"^[ \t]*+(?:def |import |from \w++ import |for \w++(?:, \w++)* in |print\(|return )", re.MULTILINE)


def without_code(text: str) -> str:
    """A program's variables are not the reply's statements. A fenced block that is no program stays."""
    return "```".join("\n" if at % 2 and _CODE.search(part) else part for at, part in enumerate(text.split("```")))


def fields_as_lines(text: str, nodes: Container[str]) -> str:
    """A text that is one JSON object, as a statement for each of its fields. A map from nodes stays as it is."""
    inner = text.strip().removeprefix("```json").strip("`\n ")
    if not inner.startswith('{"') and not re.match(r'\{\s++"', inner):
        return text
    try:
        fields = json.loads(inner).items()
        lines = [(key, v if isinstance(v, str) else json.dumps(v, ensure_ascii=False)) for key, v in fields]
    except (ValueError, RecursionError):
        return text
    if all(key in nodes for key, _ in lines):
        return text
    return "".join(f"{key.replace('_', ' ')}: {value}.\n" for key, value in lines)
