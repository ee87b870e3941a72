"""A graph's node names, as a reply may write them."""

import json
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from graphgauge.core.graph import Node, spell

_WORD = re.compile(r"\w+")


class Names:
    """`odd` lists the spellings that are not one plain word, longest first."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        self.exact = {str(node): node for node in nodes}
        self.numeric = all(text.isdecimal() for text in self.exact)
        self.odd: tuple[str, ...] = ()
        self._folded: dict[str, Node | None] = {}
        if self.numeric:
            return
        for text, node in self.exact.items():
            folded = _fold(text)
            self._folded[folded] = None if folded in self._folded else node
        self._looks = {_look(text) for text in self.exact if not text.isalpha() or text.isupper()}
        self._capitals = {text[0].isupper() for text in self.exact if text[0].isalpha()}
        odd = {text: node for text, node in self.exact.items() if not _WORD.fullmatch(text) or "_" in text}
        quoted = {text: node for node in odd.values() for text in (spell(node), json.dumps(node, ensure_ascii=False))}
        self.exact |= quoted
        # A name that is only punctuation counts only in its quotes.
        self.odd = tuple(sorted({*quoted, *filter(_WORD.search, odd)}, key=lambda text: (-len(text), text)))

    def find(self, text: str) -> Node | None:
        """The node of this name. Its case and its spaces may differ, if that leaves no doubt."""
        found = self.exact.get(text)
        return found if found is not None or self.numeric else self._folded.get(_fold(text))

    def abbreviated(self, text: str) -> str:
        """Where the nodes are A0 and J0, "applicant 0" and "job 0" are their names."""
        if self.find("a0") is None or self.find("j0") is None:
            return text
        case = str.upper if "A0" in self.exact else str.lower
        return re.sub(r"(?i)\b(?:(a)pplicant|(j)ob) [aj]?(\d++)", lambda m: case(m[1] or m[2]) + m[3], text)

    def resembles(self, text: str) -> bool:
        """Whether this is written like the names, as XYZ is in a graph of ABC and DEF."""
        return text.isdecimal() if self.numeric else _look(text) in self._looks

    def may_start_a_name(self, letter: str) -> bool:
        return not self.numeric and letter.isupper() in self._capitals


@lru_cache(maxsize=64)
def names_of(nodes: tuple[Node, ...]) -> Names:
    """Most graphs have the nodes 0 to n-1."""
    return Names(nodes)


def _fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _look(text: str) -> str:
    return re.sub(r"\d+", "0", re.sub("[A-Z]", "A", text))
