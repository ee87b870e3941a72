"""Decide whether a token is a node, a number or a word, where only the tokens beside it can tell."""

from collections.abc import Iterable

from graphgauge.verifiers.readers.values.names import Names

from graphgauge.core.graph import Node

from .kinds import COMMA_OR_AND, Kind, kind_pattern
from .tokens import Tokens, tokenize
from .vocabulary import CONNECTIVES, MEASURES, OPENERS, UNITS, VERBS, word_set

_AFTER_A_NAME = CONNECTIVES | word_set("is has does points ties wins reaches leads with via in")
_BEFORE_A_NAME = word_set("to from of between via through with")
_NEVER_NAMES = CONNECTIVES | OPENERS | VERBS | {"respectively"}
_COUNTED_THINGS = UNITS | word_set("cycles loops paths routes")
_MOST_DIGITS = 100

_END_OF_A_SUM = (Kind.OPERATOR + Kind.NODE + Kind.EQUALS, Kind.OPERATOR + Kind.NUMBER + Kind.EQUALS)
_HOP_TO_A_NODE = (Kind.DASH + Kind.NODE, Kind.ARROW + Kind.NODE)
_WORD_AND_PAIR = kind_pattern("WORD OPEN (?P<first> NUMBER ) COMMA (?P<second> NUMBER ) CLOSE")
_LIST_OR_ROUTE_OF_NUMBERS = kind_pattern(f"""
      NODE (?: {COMMA_OR_AND} NUMBER )++      # nodes 1, 2 and 3
    | [NODE NUMBER] (?: ARROW [NODE NUMBER] )++     # 1 -> 2 -> 3
""")
_WORDS_IN_A_LIST = kind_pattern("""
      (?: (?<= NODE [COMMA AND ARROW] ) | (?<= NODE COMMA AND ) )                # after a node of the list
      WORD{1,3}+ (?= [COMMA AND ARROW CLOSE STOP NEWLINE] | $ )
    | (?<! [^OPEN COLON NEWLINE] ) WORD{1,3}+ (?= [COMMA AND ARROW] NODE )       # or before its first node
""")
# "Ann works with Zoe."
_PARTNER = kind_pattern("NODE WORD{1,5} (?P<partner> WORD ) (?= [STOP NEWLINE] | $ )")


def tokenize_in_context(text: str, names: Names, prefer_numbers: bool) -> Tokens:
    """Split a text into tokens as `tokenize` does, then correct each kind that its neighbours show to be wrong."""
    tokens = tokenize(text, names, prefer_numbers)
    kinds = list(tokens.kinds)
    _demote_false_nodes(tokens, kinds)
    if prefer_numbers:
        _promote_numbers_to_nodes(tokens, kinds, names)
    elif not names.numeric:
        _promote_unknown_names(tokens, kinds, text, names)
    tokens.kinds = "".join(kinds)
    return tokens


def _demote_false_nodes(tokens: Tokens, kinds: list[str]) -> None:
    """Turn a token that only looks like a node's name into a word or a number, in `kinds` and in the values."""
    # The padding lets the tests below look past either end.
    words = [*tokens.words, "", ""]
    for index in list(tokens.nodes):
        if index in tokens.node_nouns:
            continue
        if _is_article_or_pronoun(tokens.kinds, words, index):
            kinds[index] = Kind.WORD
            del tokens.nodes[index]
        elif _is_an_amount(tokens.kinds, words, index):
            kinds[index] = Kind.NUMBER
            del tokens.nodes[index]
            tokens.numbers[index] = int(words[index])


def _is_article_or_pronoun(kinds: str, words: list[str], index: int) -> bool:
    """Tell whether this is the "a" of "a path" or the "I" of "I think", in a graph whose nodes are letters."""
    if words[index] not in ("a", "i"):
        return False
    if not kinds.startswith(Kind.WORD, index + 1) or words[index + 1] in _AFTER_A_NAME:
        return False
    if words[index] == "a":
        return True
    ends_a_list = kinds.endswith(Kind.NODE + Kind.AND, 0, index)
    return not (words[index - 1] in _BEFORE_A_NAME or ends_a_list)


def _is_an_amount(kinds: str, words: list[str], index: int) -> bool:
    """Tell whether an integer counts or measures something, as in "3 edges", "weight 3" and "1 + 2 = 3"."""
    if not words[index].isdecimal() or len(words[index]) >= _MOST_DIGITS:
        return False
    if kinds.endswith(_END_OF_A_SUM, 0, index) or words[index + 1] in _COUNTED_THINGS:
        return True
    is_measured = words[index - 1] in MEASURES or _is_a_total(words, index)
    return is_measured and not kinds.startswith(_HOP_TO_A_NODE, index + 1)


def _is_a_total(words: list[str], index: int) -> bool:
    """Tell whether an integer is a total, as in "a weight of 6" and "total: 6" but not "the weight of 0, 1, 3"."""
    if words[index - 1] not in ("of", ":", "="):
        return False
    starts_a_list = words[index + 1] == "," and words[index + 2].isdecimal()
    return words[index - 2] in ("weight", "length", "cost", "total") and not starts_a_list


def _promote_numbers_to_nodes(tokens: Tokens, kinds: list[str], names: Names) -> None:
    """Turn the numbers of "edge (1, 2)", "nodes 1, 2 and 3" and "1 -> 2" into nodes."""

    def promote(indices: Iterable[int]) -> None:
        for index in indices:
            if kinds[index] == Kind.NUMBER:
                word = tokens.words[index]
                _make_node(tokens, kinds, index, names.exact.get(word, word))

    for pair in _WORD_AND_PAIR.finditer(tokens.kinds):
        if tokens.words[pair.start()] == "edge":
            promote((pair.start("first"), pair.start("second")))
    for run in _LIST_OR_ROUTE_OF_NUMBERS.finditer(tokens.kinds):
        if Kind.ARROW in run[0] or tokens.follows_plural_noun(run.start()):
            promote(range(*run.span()))


def _promote_unknown_names(tokens: Tokens, kinds: list[str], text: str, names: Names) -> None:
    """Turn a name in a list of nodes into a node, even though the graph has no such node."""
    kinds_so_far = "".join(kinds)
    candidates = [range(*run.span()) for run in _WORDS_IN_A_LIST.finditer(kinds_so_far)]
    for match in _PARTNER.finditer(kinds_so_far):
        if tokens.words[match.start("partner") - 1] == "with":
            candidates.append(range(*match.span("partner")))
    for span in candidates:
        if any(tokens.words[index] in _NEVER_NAMES for index in span):
            continue
        if all(names.may_start_a_name(text[tokens.offsets[index]]) for index in span):
            for index in span:
                _make_node(tokens, kinds, index, tokens.words[index])


def _make_node(tokens: Tokens, kinds: list[str], index: int, node: Node) -> None:
    """Record that a token is this node."""
    kinds[index] = Kind.NODE
    tokens.nodes[index] = node
    tokens.numbers.pop(index, None)
