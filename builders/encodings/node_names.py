"""Names for the nodes of a generated graph."""

import string

from graphgauge.core.graph import Node
from graphgauge.core.rng import Rng
from graphgauge.core.roles import node_naming

_CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ"
# Two consonants first rule out nearly every word. These remain, with terms that a reply might use.
_WORDS = frozenset("BFS CRY DFS DRY FLY FRY KKK MST NTH SHE SKY SPY THE TRY TSP TWO WHO WHY WTF XXX".split())


@node_naming("integers")
def integers(rng: Rng, count: int) -> list[Node]:
    return list(range(count))


@node_naming("letters")
def letters(rng: Rng, count: int) -> list[Node]:
    """Three random capitals that spell no word, and four in a graph of thousands of nodes."""
    alphabets = [_CONSONANTS] * (2 if count < 5000 else 3) + [string.ascii_uppercase]
    names: dict[Node, None] = {}
    while len(names) < count:
        name = "".join(map(rng.choice, alphabets))
        if name not in _WORDS:
            names[name] = None
    return list(names)
