"""Find where a list of edges is written, in sentences or as pairs."""

from .kinds import COMMA_OR_AND, Kind, kind_pattern
from .mentions import Mention, Occupancy, in_text_order
from .pairs import Pair, find_pair_lists
from .tokens import Tokens
from .vocabulary import negates, word_set

# A statement gives the edges from its first node to each of its other nodes.
_STATEMENT = kind_pattern(f"""
    (?P<opening> BULLET?+ WORD{{0,4}}+ )
    (?:
          OPEN NODE [COMMA AND] NODE CLOSE                          # (Ann, Bob)
        | NODE [DASH AND ARROW TO]{{1,2}}+ NODE                     # Ann and Bob share a project
        | NODE (?: WORD{{1,8}}+ TO?+ WORD{{0,3}}+ | COLON ) NODE    # "Ann works with Bob", "Ann: Bob"
          (?: {COMMA_OR_AND} NODE (?! [DASH WORD] | AND NODE WORD ) )*+     # ", Cy and Di", unless they start the next
        | NODE COLON?+ (?= WORD )                                   # Eve has none
    )
    WORD{{0,7}}+
""")
_AFTER_A_STATEMENT = kind_pattern("[STOP COMMA SEMICOLON AND CLOSE NEWLINE OPEN] | $")
_BETWEEN_STATEMENTS = kind_pattern("[STOP COMMA SEMICOLON NEWLINE]*+ AND?+")
_NODE_IN_A_SENTENCE = kind_pattern("NODE [WORD AND COLON]")
_BRACKETED_PAIR = Kind.OPEN + Kind.NODE + Kind.COMMA + Kind.NODE + Kind.CLOSE
#: A statement with one of these tells of a change, and not of an edge that is there.
_CHANGES = word_set("ended ends end left leaves removed finished longer starts joins")


def find_edge_lists(tokens: Tokens) -> list[Mention[list[Pair]]]:
    """Return each run of sentences that name edges, and each list of pairs outside those."""
    occupancy = Occupancy(len(tokens.kinds))
    mentions = []
    for run in _runs_of_statements(tokens):
        kinds = tokens.kinds[run.start : run.end]
        if _NODE_IN_A_SENTENCE.search(kinds) and _BRACKETED_PAIR not in kinds:
            mentions.append(run)
            occupancy.occupy(run.start, run.end)
    mentions += [pairs for pairs in find_pair_lists(tokens) if occupancy.is_free(pairs.start, pairs.end)]
    return in_text_order(mentions)


def _runs_of_statements(tokens: Tokens) -> list[Mention[list[Pair]]]:
    """Return one mention for each run of statements that follow one another, with all their edges."""
    runs: list[Mention[list[Pair]]] = []
    for statement in _STATEMENT.finditer(tokens.kinds):
        start, end = statement.span()
        edges = _edges_stated(tokens, start, end)
        if edges is None:
            continue
        if runs and _BETWEEN_STATEMENTS.fullmatch(tokens.kinds, runs[-1].end, start):
            runs[-1].value.extend(edges)
            runs[-1] = runs[-1]._replace(end=end)
        elif edges:
            runs.append(Mention(statement.end("opening"), end, edges))
    return runs


def _edges_stated(tokens: Tokens, start: int, end: int) -> list[Pair] | None:
    """Return the edges that a statement gives, which are none for "Eve has none". None if it is about other things."""
    words = tokens.words[start:end]
    if not _CHANGES.isdisjoint(words) or not _AFTER_A_STATEMENT.match(tokens.kinds, end):
        return None
    first, *others = tokens.nodes_between(start, end)
    is_denied = any(map(negates, words))
    if not others:
        return [] if is_denied else None
    return None if is_denied else [(first, other) for other in others]
