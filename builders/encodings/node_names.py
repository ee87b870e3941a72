"""The built-in ways of naming the nodes of a generated graph."""

import string

from graphgauge.core.graph import Node
from graphgauge.core.rng import Rng
from graphgauge.core.roles import node_naming

_CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ"
# Two consonants first rule out nearly every word. These remain, with terms that a reply might use.
_WORDS = frozenset("BFS CRY DFS DRY FLY FRY KKK MST NTH SHE SKY SPY THE TRY TSP TWO WHO WHY WTF XXX".split())
_TOO_MANY_FOR_THREE_LETTERS = 5000
# In hexadecimal, these are all the numbers of eight digits that start with a letter.
_LOWEST_HASH = 0xA0000000
_HIGHEST_HASH = 0xFFFFFFFF


@node_naming("integers")
def integers(rng: Rng, count: int) -> list[Node]:
    """Number the nodes from 0."""
    return list(range(count))


@node_naming("letters")
def letters(rng: Rng, count: int) -> list[Node]:
    """Name each node with three random capitals that spell no word, or four in a graph of thousands of nodes."""
    consonant_count = 2 if count < _TOO_MANY_FOR_THREE_LETTERS else 3
    alphabets = [_CONSONANTS] * consonant_count + [string.ascii_uppercase]
    # The keys of a dict are a set that keeps its order.
    names: dict[Node, None] = {}
    while len(names) < count:
        name = "".join(map(rng.choice, alphabets))
        if name not in _WORDS:
            names[name] = None
    return list(names)


@node_naming("hashes")
def hashes(rng: Rng, count: int) -> list[Node]:
    """Name each node with eight random hexadecimal digits, such as c41f09be. No name is a number or a word."""
    names: dict[Node, None] = {}
    while len(names) < count:
        name = f"{rng.integer(_LOWEST_HASH, _HIGHEST_HASH):x}"
        if not name.isalpha():
            names[name] = None
    return list(names)
