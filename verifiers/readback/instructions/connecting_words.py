"""The closed lists of English that an instruction may hold beside the words of the specs.

An entry is a word or a whole phrase, in which `#` is a comparison. A word belongs here only if it can neither add a
demand nor soften one. If it can, list the phrases in which it cannot: "could you", and not "could".
"""


def _entries(listed: str) -> list[str]:
    """Split a text into the words and phrases that its commas separate."""
    return listed.split(", ")


#: These may stand anywhere.
CONNECTING = _entries(
    # Joining.
    "a, an, and, but, while, plus, also, with, along with, together with, as well as, that, which, whose, where, "
    "in which, for which, so that, such that, of, it, this, there, then, in addition, additionally, furthermore, "
    "moreover, on top of that, at the same time, "
    # Being and having.
    "is, be, being, has, have, having, contain, containing, include, featuring, feature a, feature an, feature #, "
    "exhibit, exhibiting, show, possess, comprise, comprising, consist of, consisting of, made of, made up of, "
    "composed of, built from, use, using, hold, carry, carrying, stay, staying, remain, there are, must, should, "
    "shall, will, in it, to be, to have, end up with, among #, joined by #, "
    # Giving a value.
    "equal #, equal to #, at #, to #, set to #, set at #, fixed at #, kept #, on #, lie #, lying #, fall #, falling #, "
    "fall in #, sit #, come to #, come out at #, come in at #, stand at #, range #, ranging #, in # range, go #, "
    # Negating.
    "do not, does not, can not, can't, won't"
)
#: These may not stand inside a constraint, where some would describe it: "2 return edges".
ASKING = _entries(
    "generate, create, build, construct, design, make, making, produce, draw, devise, propose, suggest, sketch, find, "
    "provide, give, giving, output, return, simulate, prepare, assemble, draft, put together, come up with, draw up, "
    "set up, lay out, map out, think up, work out, write down, to make, to build, "
    "sample a, sample an, grow a, grow an, model a, model an, "
    "give me, build me, make me, draw me, find me, show me, for me, help me, kindly, your task is to, "
    "keep, keeping, let, ensure, ensuring, make sure, making sure, be sure, aim for, "
    "make one, create one, build one, generate one, design one, construct one, produce one, need one, want one, "
    "one that, one with, one whose, one where, one in which, "
    "I'd like, I would like, we'd like, I'd also like, I want, we want, I also want, and want, "
    "I'm looking for, I am looking for, I'm after, "
    "for a study, for my study, for our study, for a study of mine, in a study, to study, for a research study, "
    "for research, for my research, for research purposes, my study needs, my study requires, my study calls for, "
    "I'm running a study, I'm working on a study, I'm doing a study"
)
#: These need a comma or a stop after them: "First, it is connected", and not "the first 12 nodes".
SET_OFF = _entries("first, second, next, finally, lastly, besides, specifically, too, as well, it's oddly specific")
#: After a negation these would make a demand optional, as in "it does not have to be connected".
OBLIGING = _entries("need, need to, I need, we need, I require, have to, has to, ought to, is to, is required to")
#: The only questions that ask for something.
REQUESTS = _entries("could you, can you, would you, will you, can I get, could I get, can I have, could I have")
#: Each may be a whole sentence, though it states no constraint.
ASIDES = _entries(
    "thanks, thank you, help me, can you help me, could you help me, hello, hi, here are the requirements, "
    "it is for a study, it's for a study, this is for a study"
)
#: A sentence may also announce the constraints that follow it: any of the verbs, then a pointer, then a noun.
ANNOUNCING_VERBS = _entries("meet, meeting, satisfy, satisfies, satisfying, fulfill, subject to, with, has, have")
ANNOUNCING_POINTERS = _entries("these, the following, all of these, all of the following")
ANNOUNCING_NOUNS = _entries(
    "conditions, requirements, constraints, criteria, properties, specifications, characteristics"
)
#: They count among what was counted just before, so that must be a whole, or hold what they count.
PARTITIVES = _entries(
    "of them, of which, of whom, of these, of those, among them, including, of which all, of whom all"
)
#: All that may stand between a negation and what it negates, beside the words of that constraint.
AFTER_NEGATION = _entries(
    "be, being, have, having, contain, containing, include, let, make, it, a, an, any, of, go, should, must"
)

#: To count these is to count the whole of what is asked for, and no part of it.
WHOLES = _entries("node, edge, atom")
#: After a count of parts and a comma, these go on about the parts: "3 communities, having 4 triangles".
RELATIVES = _entries("which, that, whose, where, having, containing")
#: What is asked for, by the type of the answer.
THINGS = {"graph": _entries("graph, network"), "molecule": _entries("molecule, compound, structure")}
#: Beside a constraint that counts things, or gives their share.
BESIDE_A_COUNT = _entries("number, count, total, are, any, present")
#: Beside a limit, where they permit nothing more: "no node may have more than 5 neighbors".
BESIDE_A_LIMIT = _entries("may, can")
#: Beside a constraint whose phrases have the word on the left.
BESIDE_A_WORD = {
    "degree": _entries("node degree, # neighbors, # edges, per node"),
    "diameter": _entries("# hops, # edges, # steps"),
    "path": _entries("# hops, # edges, # steps, # long, in length"),
    "model": _entries("following, based on, according to, using, under, from, by, style, random"),
    "weight": _entries("weighs, weighing"),
    "communities": _entries(
        "in #, form #, forming #, split into #, divided into #, grouped into #, fall into #, falling into #"
    ),
    "covers": _entries("covering, span, spanning"),
    "attaches": _entries("attaching, attaches by, attaching by, joins with, joins via, adding # edges, brings # edges"),
    "connected": _entries("one connected component"),
    "share": _entries("share, make up, making up, account for, accounting for, of all"),
    "obeys": _entries("obeying, satisfy, satisfies, satisfying, respect, follow, apply, rule, property, principle"),
    "induced": _entries("as an induced subgraph"),
    "linked": _entries("any, to, are"),
}

#: Fillers are dropped before an instruction is read. These mean nothing wherever they stand.
FREE_FILLERS = _entries(
    "the, its, please, exactly, precisely, in total, in all, all in all, at all, overall, altogether, all told, "
    "a total of, whatsoever, directly"
)
#: These mean nothing only just before such a comparison. "Just under 5" and "strictly between" say more.
FILLERS_BEFORE = {
    "==": _entries("just, only"),
    "<": _entries("strictly"),
    ">": _entries("strictly"),
    "between": _entries("somewhere, anywhere"),
}
#: These mean nothing only after such a comparison.
FILLERS_AFTER = {
    "==": _entries("no more and no less, no more no less, no more and no fewer"),
    "between": _entries("inclusive, inclusively"),
}
#: These mean nothing only just after a number, or after "number of".
FILLERS_OF_A_NUMBER = _entries("different, distinct, mph, miles per hour")
