"""Read statements that the thing asked about exists, or that it does not: "there is a path", "6 is unreachable".

"The thing" below is the word of a clause that stands for it, such as "path" or "unreachable".
"""

from itertools import pairwise

from graphgauge.core.graph import Node

from .claims import Claim, word_claim
from .clauses import Prose
from .kinds import NODE_OR_NUMBER, Kind
from .mood import is_in_a_definition, is_only_intended, is_supposed
from .topic import Fit, Topic, is_provisional
from .vocabulary import COPULAS, QUALIFIERS, RELATIONS, concept_of, negates, word_set

#: With one of these, a clause is about what might be, or about what the writer cannot do.
_UNSURE = word_set(
    "could might may would determine tell know sure say provide give calculate compute information help "
    "doubt unlikely necessarily"
)
#: These speak of existence from either side of the thing.
_EXISTS = word_set("exist exists present found detected listed appears possible impossible")
#: These do so from before it.
_THERE_IS = _EXISTS | word_set(
    "there there's has have having contain contains form forms forming creates closes completes completing find see "
    "lacks admit admits share presence"
)
_DENIALS = ("no", "zero", "cannot be", "can't be")
# A denial reaches a thing that comes at most so many tokens after it.
_DENIAL_REACH = 4
# With fewer tokens than this before it, a colon ends a label and not a statement.
_LABEL_LIMIT = 3
#: After "without", these make it a denial.
_FINDING = word_set("finding detecting encountering meeting")
#: Phrases of two words, and two plainer words for each.
_PLAINER_PHRASES = {
    "get there": ("is", "reachable"),
    "get from": ("is", "reachable"),
    "travel from": ("is", "reachable"),
    "same component": ("is", "reachable"),
    "different component": ("is", "unreachable"),
    "separate component": ("is", "unreachable"),
    "is in": ("is", "present"),
    "cycle free": ("is", "acyclic"),
    "free of": ("has", "no"),
    "no two": ("no", "other"),
    "absence of": ("has", "no"),
}
_PHRASE_STARTS = frozenset(phrase.split()[0] for phrase in _PLAINER_PHRASES)
#: A question with one of these concepts is about single edges, and not about paths.
_EDGE_CONCEPTS = word_set("edge neighbor degree predecessor")
#: These concepts describe a thing, and are none themselves.
_ATTRIBUTES = word_set("least most length")
_INDIRECT = word_set("via through indirectly indirect path")
#: With one of these, a clause need not name both ends of a path.
_IMPLIES_OTHER_END = word_set("isolated it unreachable reachable")


def existence_claim(prose: Prose, clause: range, topic: Topic) -> Claim | None:
    """Return the claim True if a clause says that the thing exists, and False if it says that it does not."""
    written = prose.words[clause.start : clause.stop]
    if not any(_is_the_thing(word, topic) or word in _PHRASE_STARTS for word in written):
        return None
    clause = _without_evidence(prose, clause, topic)
    words = _plain_words(prose, clause, topic)
    thing = next((position for position, word in enumerate(words) if word and _is_the_thing(word, topic)), None)
    if thing is None or not _UNSURE.isdisjoint(words):
        return None
    statement = _without_description(words, thing)
    if not _states_existence(statement, thing, topic):
        return None
    index = clause[thing]
    if is_supposed(prose, index, index + 1) or is_in_a_definition(prose, index):
        return None
    affirms = words[thing] not in RELATIONS or RELATIONS[words[thing]].affirms
    exists = not affirms if any(map(negates, statement)) else affirms
    fit = _fit_of_statement(prose, clause, words, exists, topic)
    if fit is Fit.NONE:
        return None
    other_words = [word for word in words if word and word not in _THERE_IS and not negates(word)]
    return word_claim(index, exists, fit, on_subject=not any(map(topic.is_off_topic, other_words)))


def _is_the_thing(word: str, topic: Topic) -> bool:
    """Tell whether a word may stand for the thing that the question asks about."""
    if topic.concepts_for(word) - _ATTRIBUTES:
        return True
    return "degree" in topic.concepts and word in ("neighbors", "neighbours", "edges")


def _without_evidence(prose: Prose, clause: range, topic: Topic) -> range:
    """Cut a clause at a colon, after which comes the evidence, unless only a label comes before it."""
    colon = prose.kinds.find(Kind.COLON, clause.start + _LABEL_LIMIT, clause.stop)
    if colon > 0 and any(_is_the_thing(word, topic) for word in prose.words[clause.start : colon]):
        return range(clause.start, colon)
    return clause


def _plain_words(prose: Prose, clause: range, topic: Topic) -> list[str]:
    """Return the plainest word for each token of a clause, and "" for a node, a number or a sign."""
    words = [_plain_word(prose, index, topic) for index in clause]
    # A hyphen does not break a phrase: "cycle-free".
    positions = [position for position, index in enumerate(clause) if prose.kinds[index] != Kind.DASH]
    for first, second in pairwise(positions):
        if words[first] in _PHRASE_STARTS:
            plainer = _PLAINER_PHRASES.get(f"{words[first]} {words[second].removesuffix('s')}")
            if plainer:
                words[first], words[second] = plainer
    return words


def _plain_word(prose: Prose, index: int, topic: Topic) -> str:
    """Return the plainest word for one token: "no" for the 0 of "0 cycles", and "seek" for "to find"."""
    word = prose.words[index]
    kind = prose.kinds[index]
    if kind != Kind.WORD:
        counts_no_things = word == "0" and kind == Kind.NUMBER and _is_the_thing(prose.word(index + 1), topic)
        return "no" if counts_no_things else ""
    if word in _THERE_IS and is_only_intended(prose, index):
        return "seek"
    if word == "without" and prose.word(index + 1) in _FINDING:
        return "no"
    return word


def _without_description(words: list[str], thing: int) -> list[str]:
    """Leave out what only describes the thing, once it is said to exist: "there is a path [that does not use 2]"."""
    if not _THERE_IS.isdisjoint(words[:thing]) and "that" in words[thing:]:
        return words[: words.index("that", thing)]
    return words


def _states_existence(words: list[str], thing: int, topic: Topic) -> bool:
    """Tell whether the words say that the thing is or is not there, and do not only speak of it."""
    negations = [position for position, word in enumerate(words) if negates(word)]
    if _is_about_something_else(words, thing, negations, topic):
        return False
    if words[thing] in RELATIONS:
        is_a_verb = words[thing].endswith(("s", "reach"))
        return bool(negations) or is_a_verb or not COPULAS.isdisjoint(words) or not _THERE_IS.isdisjoint(words)
    two_before = words[max(thing - 2, 0) : thing]
    if negations:
        if _denies_directly(words[negations[0] : thing]):
            return True
        # "I cannot find the path" does not deny that there is one, and "the path is not possible" does.
        if "the" in two_before:
            return not _EXISTS.isdisjoint(words[thing:])
    elif two_before == ["is", "a"] and words[thing - 3] in ("this", "that", ""):
        # "0-1-2-0 is a cycle" shows that there is one.
        return "cycle" in topic.concepts
    return not _THERE_IS.isdisjoint(words[:thing]) or not _EXISTS.isdisjoint(words)


def _is_about_something_else(words: list[str], thing: int, negations: list[int], topic: Topic) -> bool:
    """Tell whether the words are too tangled to read, or speak of another thing or of graphs in general."""
    if len(negations) > 1 and "nor" not in words:
        return True
    # In "the cycle makes it impossible to sort them", something else is denied.
    for position in negations:
        if position > thing and words[position] == "impossible" and words[position - 1] not in COPULAS:
            return True
    asks_for_cycle = "cycle" in topic.concepts or "tour" in topic.concepts
    if not asks_for_cycle and "cycle" in map(concept_of, words[thing : thing + 2]):
        return True
    # "A forest has fewer edges than nodes" is about graphs in general.
    first_word = next(word for word in words if word)
    return first_word in ("a", "an") and _EXISTS.isdisjoint(words)


def _denies_directly(words: list[str]) -> bool:
    """Tell whether the words from a negation up to the thing deny it, as "no valid" and "not have any" do."""
    if not 0 < len(words) <= _DENIAL_REACH:
        return False
    return words[0] in _DENIALS or " ".join(words[:2]) in _DENIALS or "any" in words


def _fit_of_statement(prose: Prose, clause: range, words: list[str], exists: bool, topic: Topic) -> Fit:
    """Judge how much of the question a statement covers. To deny a part is not to deny the whole."""
    if _is_of_another_sort(words, exists, topic):
        return Fit.NONE
    named = topic.nodes_named(prose.tokens, clause)
    if topic.asked_nodes:
        return _fit_for_asked_nodes(prose, clause, words, exists, named, topic) if named else Fit.PARTIAL
    if named:
        return Fit.PARTIAL if exists else Fit.NONE
    # "Node 4 is a leaf, so there is no cycle" may be about that node alone.
    if not exists and topic.nodes_named(prose.tokens, prose.sentence_before(clause.start)):
        return Fit.PARTIAL
    return Fit.FULL if topic.fit(prose.tokens, clause) is Fit.FULL else Fit.PARTIAL


def _fit_for_asked_nodes(
    prose: Prose, clause: range, words: list[str], exists: bool, named: list[Node], topic: Topic
) -> Fit:
    """Judge a statement by whether the nodes that it has `named` are the question's, in the right direction."""
    asked = set(topic.asked_nodes)
    if not exists:
        names_only_the_target = named == list(topic.asked_nodes[1:])
        if set(named) < asked and (names_only_the_target or not _IMPLIES_OTHER_END.isdisjoint(words)):
            return Fit.PARTIAL
        if len(set(named)) > len(asked):
            return Fit.NONE
    if set(named[: len(asked)]) != asked:
        return Fit.NONE
    # In a directed graph, the way back is another question.
    has_direction = "from" in words or "points" in words or Kind.ARROW in prose.kinds_in(clause)
    if topic.directed and has_direction and _source_and_target(prose, clause, named) != topic.asked_nodes[:2]:
        return Fit.NONE
    return Fit.FULL


def _is_of_another_sort(words: list[str], exists: bool, topic: Topic) -> bool:
    """Tell whether the thing is not quite the one asked for: "no shorter path", or "linked via 3" for an edge."""
    asks_for_edges = bool(topic.concepts & _EDGE_CONCEPTS)
    if exists:
        return asks_for_edges and not _INDIRECT.isdisjoint(words)
    qualifiers = QUALIFIERS.intersection(words)
    if asks_for_edges and "any" in words:
        qualifiers -= {"other", "incoming"}
    if "predecessor" in topic.concepts:
        qualifiers -= {"incoming"}
    if qualifiers or is_provisional([word for word in words if word]):
        return True
    if asks_for_edges:
        return False
    # "No direct path" and "no edge" leave room for a longer path.
    says_direct = "direct" in words or "directly" in words
    says_indirect = "indirect" in words or "indirectly" in words
    return (says_direct and not says_indirect) or "edge" in words


def _source_and_target(prose: Prose, clause: range, named: list[Node]) -> tuple[Node, ...]:
    """Return the first two nodes as they are named, or turned round in "node 4 can be reached from node 0"."""
    indices = [index for index in clause if prose.kinds[index] in NODE_OR_NUMBER]
    is_turned_round = len(indices) > 1 and prose.word(indices[1] - 1) == "from"
    ends = tuple(named[:2])
    return ends[::-1] if is_turned_round else ends
