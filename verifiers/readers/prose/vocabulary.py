"""The classes of English words that the grammar of prose is written in."""

from functools import lru_cache


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


#: Dropped before a node's name.
NODE_NOUNS = _words("node nodes vertex vertices city cities")
#: After one of these, or before one of the next, an integer is an amount and not a node.
MEASURES = _words("weight length cost distance total sum degree size capacity step round iteration level")
UNITS = _words(
    "nodes vertices edges connections links arcs neighbors neighbours friends predecessors hops steps rounds "
    "iterations pairs matches units people members researchers users authors projects friendships triangles"
)
#: A length may be given in these.
LENGTH_UNITS = _words("unit units km kilometers kilometres miles meters metres minutes hours")

COPULAS = _words(
    "is are was were be equals equal becomes remains it's that's comes gives giving yields get make makes count "
    "leaves totals "
    "include includes contains consists comprises"
)
MODALS = _words("can could may might must should will would")
VERBS = COPULAS | _words("has have had does do can must will forms form points point ties tie wins reaches leads")
#: These may stand between a copula and its value, or around a value that stands alone.
FILLERS = _words(
    "therefore thus hence so then indeed actually really exactly just simply only clearly still again also definitely "
    "approximately approx about roughly around probably likely maybe perhaps possibly either both as follows following "
    "given by the a an value set list sequence of namely it that out ok okay well oh hmm wait sorry correction oops"
)
#: These may also stand before a path.
WAYS = _words("path route order via through along directly direct edge from go going using take")
PRONOUNS = _words("it it's that that's this which we i there there's total count")

ANSWERS = _words("answer answers solution result output conclusion final corrected correct")
CONCLUSIONS = _words("therefore thus hence so conclude conclusion consequently finally overall summary")
#: Each of these starts a clause.
CONNECTIVES = CONCLUSIONS - {"conclusion", "finally", "overall", "summary"} | _words(
    "since because but although though while whereas where however if unless when whether meaning means"
)
#: A comma before one of these does not end the clause.
CONTINUATIONS = _words("with which giving for of is are having at via")
SUBJECTS = _words("the its there it this that we they their no hence thus")
DETERMINERS = _words("the a an one its")
#: Each of these starts a clause that describes the noun before it.
RELATIVES = _words("that which where who whose such")
PREPOSITIONS = _words("of for in on at by with from to between among through via after using given based")
#: A sentence may open with one of these and a comma. It is then no name.
OPENERS = _words(
    "first firstly second secondly third next now here again also additionally similarly furthermore moreover "
    "specifically alternatively instead initially clearly indeed actually wait sure okay ok well note yes no"
)

NEGATORS = _words(
    "no not never neither nor none cannot impossible unable lacks lack zero dont doesnt cant isnt arent "
    "false untrue doubt unlikely fail fails failed"
)
#: What follows is supposed or planned, and not asserted.
CONDITIONS = _words("if whether unless when suppose supposing assume assuming until otherwise")
PLANS = _words("check checking try trying let let's need want determine look looking verify test guess")
HEDGES = _words("maybe perhaps possibly might could may alternatively another also either or")
#: With one of these, the writer goes over the answer again, doubts it, or owns up to a fault.
CHECKS = _words("check checking recheck verify verifying confirm sure")
DOUBTS = _words(
    "wait hmm corrected sorry apologies apologize recount recounting rechecking reconsider reconsidering rethink "
    "reevaluate reexamine redo recompute recalculate missed forgot forgotten"
)
ADMISSIONS = _words("mistake error missed forgot forgotten miscounted misread miscalculated overlooked wrong")
WITHDRAWALS = _words("oops scratch correction disregard")
REJECTIONS = _words("wrong incorrect invalid fails failed stuck violates")
#: A value with one of these in its subject is a stage of the work.
PROVISIONAL = _words("current currently far yet initial initially tentative partial candidate first start begin")
#: A subject with one of these is something other than what was asked about.
OTHERS = _words("other else")
#: The concepts that label a list as a part of the input or of the work.
INVENTORIES = _words("node edge neighbor adjacency degree length airport course queue stack visited unvisited")
#: A list that is called one of these improves on the one before.
BETTER = _words("better shorter cheaper lighter improved")
#: A list that follows one of these holds several values.
SEVERAL = _words("paths routes tours options candidates permutations")
COLOURS = _words("red green blue yellow orange purple violet pink brown black white grey gray cyan magenta teal gold")
#: These place a statement before or after the events that change a graph.
EARLIER = _words("initial initially original originally before previously started began beginning")
LATER = _words("after afterwards now final finally end remain remains remaining left still resulting new so therefore")
#: A statement that there is no such thing is not about the whole question with one of these.
QUALIFIERS = _words(
    "remaining other others another more further additional else new unvisited self shorter cheaper better "
    "lower less smaller longer larger bigger "
    "fewer rest component subgraph branch part unique augmenting through via passing incoming duplicate"
)
#: After a value, these make it a bound or a part.
INEXACT = _words(
    "more less fewer so higher lower greater above below except others etc times dozen hundred thousand million "
    "billion squared cubed factorial minus divided multiplied"
)

_SYNONYMS = {
    "least": "shortest minimum minimal min lowest smallest cheapest lightest fewest quickest",
    "most": "maximum maximal max highest largest biggest greatest top win winner",
    "length": "weight weigh weighing cost costing distance sum totaling totalling",
    "path": "route trail walk",
    "edge": "link arc arrow project friendship",
    "node": "vertex vertices cities entities people member researcher user author",
    "cycle": "loop circuit",
    "neighbor": "neighbour friend successor neighborhood neighbourhood",
    "predecessor": "parent",
    "order": "ordering sequence sort sorted sorting traversal",
    "common": "shared share mutual",
    "coefficient": "similarity index",
    "pagerank": "rank ranked score",
    "hamilton": "hamiltonian",
    "euler": "eulerian",
    "topological": "topologically",
    "matching": "match matches matched assignment",
    "colour": "color coloring colouring colored coloured",
}
#: What a word may stand for, besides its own concept.
_ALSO = {
    "dfs": "depth search",
    "bfs": "breadth search",
    "mst": "least spanning tree",
    "mis": "most independent set",
    "mvc": "least cover",
    "scc": "strongly connected component",
    "best": "least most",
    "optimal": "least most",
    **dict.fromkeys(("path", "cycle", "trip", "itinerary", "tsp"), "tour"),
}
_CONCEPTS = {word: concept for concept, words in _SYNONYMS.items() for word in (concept, *words.split())}

#: Words that state a relation outright: the concepts that they may stand for, and whether they affirm it.
RELATIONS: dict[str, tuple[frozenset[str], bool]] = {
    word: (_words(concepts), affirms)
    for words, concepts, affirms in (
        ("connected connects connection connections linked joined", "path edge neighbor", True),
        ("adjacent points", "edge neighbor", True),
        ("reach reaches reached reachable", "path", True),
        ("unreachable disconnected", "path", False),
        ("isolated", "path edge neighbor degree", False),
        ("cyclic circular", "cycle", True),
        ("acyclic forest tree dag", "cycle", False),
    )
    for word in words.split()
}
#: A task that is worded as a command opens with one of these.
COMMANDS = _words(
    "give find list name state compute calculate count determine identify return output report write print show "
    "provide tell say decide check work produce enumerate please"
)
#: In a question, these are not what it is about.
GRAMMAR_WORDS = _words(
    "a an the what which who how many much is are there does do has have of in on from to and or between with for "
    "after its it that this graph group form forms starts starting start at by be can total first one "
    "size whether if me us out down all any given above following exists"
)


def concept(word: str) -> str:
    """One name for a word's plural and its synonyms."""
    singular = word.removesuffix("'s").removesuffix("s")
    return _CONCEPTS.get(word) or _CONCEPTS.get(singular, singular)


@lru_cache(maxsize=4096)
def meanings(word: str) -> frozenset[str]:
    """The concepts that a word in a reply may stand for."""
    related = RELATIONS[word][0] if word in RELATIONS else _words(_ALSO.get(word) or _ALSO.get(concept(word), ""))
    return related | {concept(word)}


def negates(word: str) -> bool:
    return word in NEGATORS or word.endswith("n't")
