"""Statements that the thing asked about exists, or that it does not."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from .claims import Claim
from .clauses import Prose
from .grammars import Mention
from .topic import Fit, Topic
from .vocabulary import ANSWERS, CONCLUSIONS, COPULAS, FILLERS, QUALIFIERS, RELATIONS, concept, negates

_TRUTH = {"yes": True, "true": True, "yeah": True, "yep": True, "no": False, "false": False, "nope": False}
_ECHO = re.compile(r"(?:they are|it is|it does|there is|there are)( not|n't)? [.,]")
_NOTHING = frozenset({"none", "nothing", "null", "empty", "infinity", "infinite", "inf", "∞", "\\infty", "undefined"})
_NOTHING_THERE = _NOTHING | {"unreachable", "impossible"}
# With one of these, a clause is about what might be, or about what the writer cannot do.
_UNSURE = frozenset(
    "could might may would determine tell know sure say provide give calculate compute information help".split()
)
_EXISTS = frozenset({"exist", "exists", "present", "found", "detected", "listed", "appears", "possible", "impossible"})
_DENYING = ("no", "zero", "cannot be", "can't be")
_PHRASES = {
    "get there": "reachable",
    "get from": "reachable",
    "travel from": "reachable",
    "same component": "reachable",
    "different component": "unreachable",
    "separate component": "unreachable",
    "is in": "present",
}
_HAS = _EXISTS | frozenset(
    "there there's has have having contain contains form forms forming creates closes completes completing find see "
    "lacks admit admits share".split()
)


def yes_no_claims(prose: Prose, topic: Topic) -> Iterator[Claim]:
    for clause in prose.clauses():
        for said in (_said_outright(prose, clause, topic), _existence(prose, clause, topic)):
            if said:
                yield _claim(*said)


def none_claims(prose: Prose, topic: Topic, nothing: Any) -> Iterator[Claim]:
    """The ways to say that there is no such thing, each as the value `nothing`."""
    for clause in prose.clauses():
        outright = _said_outright(prose, clause, topic)
        answers = outright and (not outright[0] or prose.has(clause, ANSWERS))
        if outright and answers and not outright[1] and topic.concepts & {"path", "order"}:
            yield _claim(outright[0], nothing, Fit.PARTIAL)
        if said := _says_none(prose, clause, topic):
            yield _claim(said[0], nothing, said[1])
        elif (exists := _existence(prose, clause, topic)) and not exists[1]:
            yield _claim(exists[0], nothing, exists[2])


def _claim(at: int, value: Any, fit: Fit) -> Claim:
    return Claim(at, at + 1, [Mention(at, at + 1, value)], fit)


def _content(prose: Prose, span: range) -> list[int]:
    return [
        at for at in span if prose.kinds[at] in "wN9" and (prose.words[at] not in FILLERS or prose.kinds[at] == "N")
    ]


def _said_outright(prose: Prose, clause: range, topic: Topic) -> tuple[int, bool, Fit] | None:
    """A yes or a no. In the middle of a reply it counts only if it is said to be the answer."""
    content = _content(prose, clause)
    if not clause.start and (
        echo := _ECHO.fullmatch(" ".join(prose.words[at] for at in clause if prose.kinds[at] != "\n"))
    ):
        return 0, not echo[1], Fit.FULL
    for place, at in enumerate(content):
        word = prose.words[at]
        determiner = word == "no" and prose.kind(at + 1) in "wN9-" and prose.word(at + 1) not in ("there", "it", "the")
        if word not in _TRUTH or prose.kinds[at] != "w" or determiner or prose.is_supposed(at, at + 1):
            continue
        if prose.kind(at + 1) == "|" or prose.kind(at - 1) == "|" or prose.word(at + 2) == "wait":
            return None
        if place:
            before = range(clause.start, at)
            linked = prose.word(content[place - 1]) in COPULAS or ":" in prose.kinds[content[place - 1] : at]
            if linked and not any(negates(prose.words[other]) for other in before):
                if topic.fit(prose.tokens, before) is Fit.FULL or prose.words[content[0]] in ("it's", "it"):
                    return at, _TRUTH[word], Fit.FULL
            continue
        sentence = prose.sentence(at)
        if sentence.start and prose.is_question(sentence.start - 1):
            asked = prose.sentence(sentence.start - 1)
            return (at, _TRUTH[word], Fit.FULL) if topic.fit(prose.tokens, asked) is Fit.FULL else None
        lead = range(sentence.start, at)
        closes = sentence.stop >= prose.end and not _content(prose, range(at + 1, sentence.stop))
        if (not sentence.start and not _content(prose, lead)) or closes or prose.has(lead, CONCLUSIONS | ANSWERS):
            return at, _TRUTH[word], Fit.FULL
    return None


def _says_none(prose: Prose, clause: range, topic: Topic) -> tuple[int, Fit] | None:
    """As in "None", "the distance is infinite", "there is none", "there is no solution"."""
    aside = prose.kinds.find("(", clause.start, clause.stop)
    content = _content(prose, range(clause.start, aside) if aside > 0 else clause)
    words = [prose.words[at] if prose.kinds[at] == "w" or prose.words[at] == "one" else "#" for at in content]
    if not words or prose.is_supposed(content[-1], content[-1] + 1):
        return None
    sentence = prose.sentence(clause.start)
    at_an_end = not sentence.start or sentence.stop >= prose.end
    if re.fullmatch(
        r"(?:there (?:is|are) |there's )?(?:none|no (?:valid )?(?:solution|answer))(?: exists?)?"
        r"|there (?:isn't|is not) (?:one|any)(?: after all)?"
        r"|(?:it )?(?:does not|doesn't) exist|(?:it is |it's )?not possible",
        " ".join(words),
    ) or (len(words) == 1 and words[0] in _NOTHING_THERE):
        return (content[0], Fit.FULL) if at_an_end or prose.has(sentence, CONCLUSIONS) else None
    if words[-1] in _NOTHING and (words[-2] in COPULAS or prose.kind(content[-1] - 1) in ":="):
        fit = topic.fit(prose.tokens, range(clause.start, content[-1]))
        return (content[-1], fit) if fit >= Fit.PARTIAL and not any(map(negates, words[:-1])) else None
    return None


def _existence(prose: Prose, clause: range, topic: Topic) -> tuple[int, bool, Fit] | None:
    """As in "there is a path", "the graph has no cycles", "node 6 is unreachable"."""
    # What follows a colon is the evidence, unless only a label comes before it.
    colon = prose.kinds.find(":", clause.start + 3, clause.stop)
    if colon > 0 and any(_stands_for(word, topic) for word in prose.words[clause.start : colon]):
        clause = range(clause.start, colon)
    words = _with_phrases_joined([prose.words[at] if prose.kinds[at] == "w" else "" for at in clause])
    things = [at for at, word in enumerate(words) if word and _stands_for(word, topic)]
    if not things or prose.is_supposed(clause[things[0]], clause[things[0]] + 1):
        return None
    if _UNSURE.intersection(words) or (
        "cycle" not in topic.concepts and "cycle" in map(concept, words[things[0] :][:2])
    ):
        return None
    thing, negators = things[0], [at for at, word in enumerate(words) if negates(word)]
    if len(negators) > 1 and "nor" not in words:
        return None
    relation = next((RELATIONS[words[at]] for at in things if words[at] in RELATIONS), None)
    if words[thing] in RELATIONS:
        stated = bool(negators or COPULAS.intersection(words) or _HAS.intersection(words)) or words[thing].endswith(
            ("s", "reach")
        )
    elif (
        negators
        and {words[negators[0]], " ".join(words[negators[0] :][:2])}.intersection(_DENYING)
        and 0 < thing - negators[0] < 5
    ):
        stated = True
    else:
        stated = bool(_HAS.intersection(words[:thing]) or _EXISTS.intersection(words)) and (
            "the" not in words[max(thing - 2, 0) : thing] or not negators or "exist" in words
        )
    # "A forest has fewer edges than nodes" is about graphs in general.
    general = next(filter(None, words)) in ("a", "an") and not _EXISTS.intersection(words)
    if not stated or general:
        return None
    exists = (relation[1] if relation and words[thing] in RELATIONS else True) != bool(negators)
    fit = _scope(prose, clause, words, exists, topic)
    return (clause[thing], exists, fit) if fit else None


def _with_phrases_joined(words: list[str]) -> list[str]:
    for at, pair in enumerate(pairwise(words)):
        if word := _PHRASES.get(f"{pair[0]} {pair[1].removesuffix('s')}"):
            words[at : at + 2] = ["is", word]
    return words


def _stands_for(word: str, topic: Topic) -> bool:
    hits = topic.hits(word) - {"least", "most", "length"}
    return bool(hits) or ("degree" in topic.concepts and word in ("neighbors", "neighbours", "edges"))


def _scope(prose: Prose, clause: range, words: list[str], exists: bool, topic: Topic) -> Fit:
    """How much of the question the statement covers. To deny a part is not to deny the whole."""
    named, asked = topic.named(prose.tokens, clause), set(topic.nodes)
    by_edge = bool(topic.concepts & {"edge", "neighbor", "degree", "predecessor"})
    direct = bool({"direct", "directly"}.intersection(words)) and not {"indirect", "indirectly"}.intersection(words)
    qualifiers = QUALIFIERS.intersection(words) - ({"other", "incoming"} if by_edge and "any" in words else set())
    if "predecessor" in topic.concepts:
        qualifiers -= {"incoming"}
    if not exists and (qualifiers or (direct and not by_edge) or ("edge" in words and not by_edge)):
        return Fit.OTHER
    if exists and by_edge and {"via", "through", "indirectly", "indirect", "path"}.intersection(words):
        return Fit.OTHER
    if not asked:
        if named and not exists:
            return Fit.OTHER
        return Fit.FULL if topic.fit(prose.tokens, clause) is Fit.FULL and not named else Fit.PARTIAL
    if not named:
        return Fit.PARTIAL
    by_one_end = {"isolated", "it", "unreachable", "reachable"}.intersection(words) or named == list(topic.nodes[1:])
    if by_one_end and set(named) < asked and not exists:
        return Fit.PARTIAL
    if set(named[: len(asked)]) != asked or (len(set(named)) > len(asked) and not exists):
        return Fit.OTHER
    # In a directed graph, the way back is another question.
    one_way = "from" in words or "points" in words or ">" in prose.kinds[clause.start : clause.stop]
    return Fit.OTHER if topic.directed and one_way and _direction(prose, clause, named) != topic.nodes[:2] else Fit.FULL


def _direction(prose: Prose, clause: range, named: list[Any]) -> tuple[Any, ...]:
    """The two nodes as they are named, or turned round in "node 4 can be reached from node 0"."""
    places = [at for at in clause if prose.kinds[at] in "N9"]
    turned = len(places) > 1 and prose.word(places[1] - 1) == "from"
    return tuple(named[1::-1] if turned else named[:2])
