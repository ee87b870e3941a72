"""The total that a reply gives for a path."""

import re

from graphgauge.core.graph import Weight

from .claims import value_claims
from .clauses import Prose
from .context import settle
from .grammars import NUMBER, SEQUENCE, Mention
from .tokens import Tokens, tokenize
from .topic import Fit, Topic
from .vocabulary import UNITS

_REACH = 400
_ANOTHER = frozenset({"other", "another", "alternative", "alternatives", "alternatively", "compared", "than", "longer"})


def total_of(path: Mention, text: str, tokens: Tokens, topic: Topic) -> Weight | None:
    """From the path's sentence and those after it, up to any talk of another path, or else from the one before."""
    ends = [*tokens.starts[path.end : path.end + _REACH], len(text)]
    after = Tokens(tokens.kinds[path.end : path.end + _REACH], [], [], ends)
    after.words, after.values = (part[path.end : path.end + _REACH] for part in (tokens.words, tokens.values))
    others = [
        m.start for m in SEQUENCE.find(after, ()) if len(m.value) > 2 and m.value != path.value and not m.in_lines
    ]
    stop = min([*others[:1], *(at for at, word in enumerate(after.words) if word in _ANOTHER), len(ends) - 1])
    # One aside at the end is the whole path's. Where there are several, each is an edge's.
    shape = tokens.kinds[path.start : path.end]
    start = path.start + shape.index("N(") + 1 if shape.count("N(") == 1 and shape.endswith(")") else path.end
    tail = text[tokens.starts[start] if start < len(tokens.starts) else len(text) : ends[stop]][: 20 * _REACH]
    lead = tokens.kinds[max(path.start - _REACH // 8, 0) : path.start]
    own, previous = (len(found[0]) if (found := re.search(shape, lead)) else 0 for shape in _LEADS)
    for back in (own, previous):
        head = text[tokens.starts[path.start - back] : tokens.starts[path.start]]
        if (total := _stated(f"{head} this {tail}", topic, len(head))) is not None:
            return total
    return None


_LEADS = (r"(?:[^.\n]|(?<=:)\n++)*+$", r"[^.\n]*+[.\n]*+(?:[^.\n]|(?<=:)\n++)*+$")


def _stated(text: str, topic: Topic, place: int) -> Weight | None:
    """`place` is where the word that stands for the path is."""
    tokens = settle(tokenize(text, topic.names, numbers=True), text, topic.names, numbers=True)
    mentions = [m for m in NUMBER.find(tokens, ()) if "".join(tokens.words[m.end : m.end + 1]) not in UNITS - {"units"}]
    prose, about = Prose(tokens, mentions), Topic(frozenset({"length"}), topic.nodes, topic.names)
    path = next(at for at, start in enumerate(tokens.starts) if start > place)
    for mention in mentions:
        # "0 -> 1 -> 3 (6)" and "0 -> 1 -> 3 = 6"
        if mention.start == path + 2 and prose.kind(path + 1) in "(=:," and prose.kind(mention.end) in ").\n":
            return _number(mention)
    totals = [
        claim
        for claim in value_claims(prose, mentions, NUMBER, about)
        if claim.fit is Fit.FULL or prose.has(prose.clause(claim.start), ("total",))
    ]
    beside = [c for c in totals if c.start in prose.sentence(path) or prose.has(prose.clause(c.start), ("total",))]
    chosen = beside or [c for c in totals if prose.kind(prose.sentence(c.start).start) != "*"][:1]
    return _number(chosen[-1].mentions[-1]) if chosen else None


def _number(mention: Mention) -> Weight:
    value: Weight = mention.value
    return value
