"""Statements that the thing asked about exists, or that it does not: "there is a path", "node 6 is unreachable"."""

from itertools import pairwise

from graphgauge.core.graph import Node

from .claims import Claim, word_claim
from .clauses import Prose
from .mood import is_a_definition, is_an_aim, is_supposed
from .tokens import NAMES_AND_NUMBERS, Kind
from .topic import Fit, Topic, is_a_stage
from .vocabulary import COPULAS, QUALIFIERS, RELATIONS, concept, negates

# With one of these, a clause is about what might be, or about what the writer cannot do.
_UNSURE = frozenset(
    "could might may would determine tell know sure say provide give calculate compute information help "
    "doubt unlikely necessarily".split()
)
_EXISTS = frozenset({"exist", "exists", "present", "found", "detected", "listed", "appears", "possible", "impossible"})
_HAS = _EXISTS | frozenset(
    "there there's has have having contain contains form forms forming creates closes completes completing find see "
    "lacks admit admits share presence".split()
)
_DENYING = ("no", "zero", "cannot be", "can't be")
_MEETING = frozenset({"finding", "detecting", "encountering", "meeting"})
_PHRASES = {
    "get there": ["is", "reachable"],
    "get from": ["is", "reachable"],
    "travel from": ["is", "reachable"],
    "same component": ["is", "reachable"],
    "different component": ["is", "unreachable"],
    "separate component": ["is", "unreachable"],
    "is in": ["is", "present"],
    "cycle free": ["is", "acyclic"],
    "free of": ["has", "no"],
    "no two": ["no", "other"],
    "absence of": ["has", "no"],
}
_FIRST_WORDS = frozenset(phrase.split()[0] for phrase in _PHRASES)
_BY_EDGE = frozenset({"edge", "neighbor", "degree", "predecessor"})


def existence_claim(prose: Prose, clause: range, topic: Topic) -> Claim | None:
    """The claim True if a clause says that the thing exists, and False if it says that it does not."""
    if not any(_stands_for(word, topic) or word in _FIRST_WORDS for word in prose.words[clause.start : clause.stop]):
        return None
    clause = _without_evidence(prose, clause, topic)
    words = _words_of(prose, clause, topic)
    thing = next((at for at, word in enumerate(words) if word and _stands_for(word, topic)), None)
    if thing is None or _UNSURE.intersection(words):
        return None
    statement = _statement(words, thing)
    if not _is_stated(statement, thing, topic):
        return None
    at = clause[thing]
    if is_supposed(prose, at, at + 1) or is_a_definition(prose, at):
        return None
    affirms = RELATIONS[words[thing]][1] if words[thing] in RELATIONS else True
    exists = affirms != any(map(negates, statement))
    fit = _scope(prose, clause, words, exists, topic)
    plain = not any(topic.is_foreign(word) for word in words if word and word not in _HAS and not negates(word))
    return word_claim(at, exists, fit, plain) if fit else None


def _stands_for(word: str, topic: Topic) -> bool:
    hits = topic.hits(word) - {"least", "most", "length"}
    return bool(hits) or ("degree" in topic.concepts and word in ("neighbors", "neighbours", "edges"))


def _without_evidence(prose: Prose, clause: range, topic: Topic) -> range:
    """What follows a colon is the evidence, unless only a label comes before it."""
    colon = prose.kinds.find(Kind.COLON, clause.start + 3, clause.stop)
    if colon > 0 and any(_stands_for(word, topic) for word in prose.words[clause.start : colon]):
        return range(clause.start, colon)
    return clause


def _words_of(prose: Prose, clause: range, topic: Topic) -> list[str]:
    """A word for each token, which is empty for a name or a sign. Phrases are put in their plainest words."""
    words = [prose.words[at] if prose.kinds[at] == Kind.WORD else "" for at in clause]
    for place, at in enumerate(clause):
        if words[place] in _HAS and is_an_aim(prose, at):
            words[place] = "seek"
        if words[place] == "without" and prose.word(at + 1) in _MEETING:
            words[place] = "no"
        if prose.words[at] == "0" and prose.kinds[at] == Kind.NUMBER and _stands_for(prose.word(at + 1), topic):
            words[place] = "no"
    spoken = [place for place, at in enumerate(clause) if prose.kinds[at] != Kind.DASH]
    for first, second in pairwise(spoken):
        if phrase := _PHRASES.get(f"{words[first]} {words[second].removesuffix('s')}"):
            words[first], words[second] = phrase
    return words


def _statement(words: list[str], thing: int) -> list[str]:
    """Leave out what only describes the thing, once it is said to exist: "there is a path [that does not use 2]"."""
    if _HAS.intersection(words[:thing]) and "that" in words[thing:]:
        return words[: words.index("that", thing)]
    return words


def _is_stated(words: list[str], thing: int, topic: Topic) -> bool:
    """Whether the words say that the thing is or is not there, and do not only speak of it."""
    negators = [at for at, word in enumerate(words) if negates(word)]
    if len(negators) > 1 and "nor" not in words:
        return False
    # In "the cycle makes it impossible to sort them", something else is denied.
    if any(at > thing and words[at] == "impossible" and words[at - 1] not in COPULAS for at in negators):
        return False
    if not topic.concepts & {"cycle", "tour"} and "cycle" in map(concept, words[thing : thing + 2]):
        return False
    # "A forest has fewer edges than nodes" is about graphs in general.
    if next(filter(None, words)) in ("a", "an") and not _EXISTS.intersection(words):
        return False
    if words[thing] in RELATIONS:
        has_a_verb = COPULAS.intersection(words) or _HAS.intersection(words) or words[thing].endswith(("s", "reach"))
        return bool(negators or has_a_verb)
    if negators and 0 < thing - negators[0] < 5:
        denial = words[negators[0] : thing]
        if denial[0] in _DENYING or " ".join(denial[:2]) in _DENYING or "any" in denial:
            return True
    if not negators and words[max(thing - 2, 0) : thing] == ["is", "a"] and words[thing - 3] in ("this", "that", ""):
        return "cycle" in topic.concepts
    # "I cannot find the path" does not deny that there is one, and "the path is not possible" does.
    if negators and "the" in words[max(thing - 2, 0) : thing]:
        return bool(_EXISTS.intersection(words[thing:]))
    return bool(_HAS.intersection(words[:thing]) or _EXISTS.intersection(words))


def _scope(prose: Prose, clause: range, words: list[str], exists: bool, topic: Topic) -> Fit:
    """How much of the question the statement covers. To deny a part is not to deny the whole."""
    if _is_of_another_kind(words, exists, topic):
        return Fit.OTHER
    named, asked = topic.named(prose.tokens, clause), set(topic.nodes)
    if not asked:
        if named:
            return Fit.PARTIAL if exists else Fit.OTHER
        # "Node 4 is a leaf, so there is no cycle" may be about that node alone.
        local = not exists and topic.named(prose.tokens, prose.lead(clause.start))
        return Fit.FULL if topic.fit(prose.tokens, clause) is Fit.FULL and not local else Fit.PARTIAL
    if not named:
        return Fit.PARTIAL
    by_one_end = {"isolated", "it", "unreachable", "reachable"}.intersection(words) or named == list(topic.nodes[1:])
    if by_one_end and set(named) < asked and not exists:
        return Fit.PARTIAL
    if set(named[: len(asked)]) != asked or (len(set(named)) > len(asked) and not exists):
        return Fit.OTHER
    # In a directed graph, the way back is another question.
    one_way = "from" in words or "points" in words or Kind.ARROW in prose.shape(clause)
    return Fit.OTHER if topic.directed and one_way and _direction(prose, clause, named) != topic.nodes[:2] else Fit.FULL


def _is_of_another_kind(words: list[str], exists: bool, topic: Topic) -> bool:
    """As with "no shorter path" or "no direct path" for a path, and with "linked through node 3" for an edge."""
    by_edge = bool(topic.concepts & _BY_EDGE)
    if exists:
        return by_edge and bool({"via", "through", "indirectly", "indirect", "path"}.intersection(words))
    qualifiers = set(QUALIFIERS.intersection(words))
    if by_edge and "any" in words:
        qualifiers -= {"other", "incoming"}
    if "predecessor" in topic.concepts:
        qualifiers -= {"incoming"}
    direct = bool({"direct", "directly"}.intersection(words)) and not {"indirect", "indirectly"}.intersection(words)
    return bool(qualifiers) or is_a_stage([*filter(None, words)]) or (not by_edge and (direct or "edge" in words))


def _direction(prose: Prose, clause: range, named: list[Node]) -> tuple[Node, ...]:
    """The two nodes as they are named, or turned round in "node 4 can be reached from node 0"."""
    places = [at for at in clause if prose.kinds[at] in NAMES_AND_NUMBERS]
    turned = len(places) > 1 and prose.word(places[1] - 1) == "from"
    return tuple(named[1::-1] if turned else named[:2])
