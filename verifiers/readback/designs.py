"""Read a design problem's rules back from its prompt."""

import re
from functools import lru_cache

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.phrase import pieces
from graphgauge.core.errors import ProofError


@lru_cache(maxsize=8)
def _statements(catalog: Catalog) -> list[tuple[str, re.Pattern[str]]]:
    """The wordiest first, since a slot of a shorter one could swallow its further words."""
    found = [(name, pieces(phrase)) for name, spec in catalog.constraints.items() for phrase in spec.statements]
    return [
        (name, re.compile("".join(_slot(parts, at) if at % 2 else re.escape(part) for at, part in enumerate(parts))))
        for name, parts in sorted(found, key=lambda entry: -len("".join(entry[1][::2])))
    ]


def _slot(parts: tuple[str, ...], at: int) -> str:
    return f"(?P={parts[at]})" if parts[at] in parts[1:at:2] else f"(?P<{parts[at]}>[^`]+?)"


def stated_rules(catalog: Catalog, prompt: str) -> list[tuple[str, dict[str, str]]]:
    """The type of each numbered rule, and the text of its parameters."""
    rules = []
    for line in re.findall(r"^\d+\. (.*)", prompt, re.MULTILINE):
        matches = (
            (name, found.groupdict()) for name, pattern in _statements(catalog) if (found := pattern.fullmatch(line))
        )
        if not (read := next(matches, None)):
            raise ProofError(f"no constraint type has the statement {line!r}")
        rules.append(read)
    return rules
