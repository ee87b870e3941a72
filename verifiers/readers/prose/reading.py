"""Read the value that a text without a marker commits to. The package's docstring has a map of the steps."""

from collections.abc import Callable
from functools import partial

from graphgauge.verifiers.readers.values.names import names_of

from graphgauge.core.answers import NO_SOLUTION, Answer, Route, Witnessed
from graphgauge.core.item import Question
from graphgauge.core.verdict import Reading

from .claims import Claim, value_claims
from .clauses import Prose
from .commitment import commitment_of
from .disambiguation import tokenize_in_context
from .grammars import EDGES, GROUPS, NODE, NODE_SET, NUMBER, PAIRS, SEQUENCE, WEIGHTED_EDGES, YES_NO, Grammar
from .kinds import Kind, kind_pattern
from .matrices import read_matrix
from .mentions import Mention
from .mood import is_of_the_past
from .none_claims import none_claims
from .preparation import prepare
from .topic import Topic, topic_of
from .totals import total_of
from .vectors import read_vectors
from .yes_no import yes_no_claims

# So many mentions are weighed at each end of a text.
_END_MENTIONS = 1_500
# Of the paths that a reply offers together, so many have their totals looked for.
_MOST_TOTALS = 10
_UNFINISHED_LINE = kind_pattern("[COMMA STOP]? NEWLINE (?: BULLET | BULLET? NODE ) [^STOP NEWLINE]{0,3}")


def read_prose(text: str, answer_type: str, question: Question, labelled: bool = False) -> Reading:
    """Read prose as an answer of this type. A `labelled` text is what follows "Final answer:".

    Nothing is found for a type that has no reader here, so its answers must be marked.
    """
    read = _READERS.get(answer_type)
    return read(text, question, labelled) if read else Reading()


def _read_stated(grammar: Grammar, text: str, question: Question, labelled: bool, with_totals: bool = False) -> Reading:
    """Read the value of this grammar that a text commits to. `with_totals` gives each path its stated length."""
    names = names_of(tuple(question.nodes))
    topic = topic_of(question, names)
    text = prepare(text, question, names)
    tokens = tokenize_in_context(text, names, prefer_numbers=grammar is NUMBER)
    prose = Prose(tokens, mentions=list(grammar.find(tokens, topic.asked_nodes)))
    commitment = commitment_of(prose, _claims_in(prose, grammar, topic, question), topic, labelled)
    if not commitment.mentions:
        return Reading([])

    # A value that is offered twice counts once. Lists cannot be hashed, so their text is.
    distinct = list({repr(mention.value): mention for mention in commitment.mentions}.values())
    if with_totals:
        for mention in distinct[:_MOST_TOTALS]:
            if isinstance(mention.value, Route):
                mention.value.total = total_of(mention, prose, text, topic)
    may_go_on = commitment.unsettled or _may_be_cut_short(commitment.mentions[-1], tokens.kinds, text)
    return Reading([mention.value for mention in distinct], to_the_end=may_go_on)


def _claims_in(prose: Prose, grammar: Grammar, topic: Topic, question: Question) -> list[Claim]:
    """Return all that the text claims as a value of this grammar, in the order of the text."""
    if grammar is YES_NO:
        return list(yes_no_claims(prose, topic))
    mentions = list(prose.mentions)
    del mentions[_END_MENTIONS:-_END_MENTIONS]
    claims = list(value_claims(prose, mentions, grammar, topic))
    if grammar is SEQUENCE:
        claims = [_empty_as_no_solution(claim) for claim in claims]
    if grammar is not NODE:
        claims += none_claims(prose, topic, _meaning_of_none(grammar, topic, question))
    if topic.has_events:
        claims = [claim for claim in claims if not is_of_the_past(prose, claim.start, claim.end)]
    return sorted(claims, key=lambda claim: claim.start)


def _meaning_of_none(grammar: Grammar, topic: Topic, question: Question) -> Answer:
    """Return the value of "there is none": no neighbours is the empty set or a count of 0, and no path no solution."""
    if grammar is NUMBER and (topic.asks_for_count or "degree" in topic.concepts):
        return 0
    return NO_SOLUTION if question.may_be_none or grammar.empty is None else grammar.empty


def _empty_as_no_solution(claim: Claim) -> Claim:
    """Turn each empty sequence of a claim into no solution. No path is empty, so "the path is []" denies one."""
    mentions = [mention if mention.value else mention._replace(value=NO_SOLUTION) for mention in claim.mentions]
    return claim._replace(mentions=mentions)


def _may_be_cut_short(mention: Mention[Answer], kinds: str, text: str) -> bool:
    """Tell whether the text ends in the value, or at the start of one more of its lines."""
    if mention.end == len(kinds):
        return text[-1:].isalnum()
    spans_lines = Kind.NEWLINE in kinds[mention.start : mention.end]
    return spans_lines and bool(_UNFINISHED_LINE.fullmatch(kinds, mention.end))


def _read_witnessed(text: str, question: Question, labelled: bool) -> Reading:
    """Read a yes or no, and the nodes that show a yes. A sequence alone is a yes, and a no may name routes it tried."""
    decision = _read_stated(YES_NO, text, question, labelled)
    sequence = _read_stated(SEQUENCE, text, question, labelled)
    witnesses = [Witnessed(nodes) for nodes in sequence.values if isinstance(nodes, list)]
    if not decision.values:
        return sequence._replace(values=witnesses or sequence.values[:1])
    says_yes = True in decision.values
    says_no = False in decision.values
    values: list[Answer] = []
    if says_yes:
        values += witnesses or [Witnessed(())]
    if says_no:
        values.append(NO_SOLUTION)
    witness_may_follow = says_yes and not says_no and not witnesses
    return Reading(values, to_the_end=decision.to_the_end or sequence.to_the_end or witness_may_follow)


#: The reader of each answer type. It takes the text, the question, and whether the text is labelled.
_READERS: dict[str, Callable[[str, Question, bool], Reading]] = {
    "yes_no": partial(_read_stated, YES_NO),
    "integer": partial(_read_stated, NUMBER),
    "number": partial(_read_stated, NUMBER),
    "node": partial(_read_stated, NODE),
    "node_set": partial(_read_stated, NODE_SET),
    "node_sequence": partial(_read_stated, SEQUENCE),
    "path": partial(_read_stated, SEQUENCE, with_totals=True),
    "pairs": partial(_read_stated, PAIRS),
    "edge_list": partial(_read_stated, EDGES),
    "weighted_edge_list": partial(_read_stated, WEIGHTED_EDGES),
    "node_groups": partial(_read_stated, GROUPS),
    "witnessed": _read_witnessed,
    "matrix": lambda text, question, labelled: read_matrix(text, question),
    "node_vectors": lambda text, question, labelled: read_vectors(text, question),
}
