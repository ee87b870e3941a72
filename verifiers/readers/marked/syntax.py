"""Tell a statement from a heap of the same words, by which part of speech may follow which."""

import enum
from itertools import pairwise

from .tokens import NEW_LINE
from .vocabulary import APPROXIMATIONS, ARTICLES, NEGATIONS, PREPOSITIONS, VERBS

#: This stands for the value while the words round it are checked.
VALUE = "\0"
#: This stands for a node's name.
NAME = "\1"


class Part(enum.Flag):
    """A part of speech."""

    START = enum.auto()
    END = enum.auto()
    VALUE = enum.auto()
    NAME = enum.auto()
    #: A noun or an adjective. Any word that is none of the others is one.
    NOUN = enum.auto()
    ARTICLE = enum.auto()
    PREPOSITION = enum.auto()
    SUBJECT = enum.auto()
    #: "That" or "which".
    RELATIVE = enum.auto()
    VERB = enum.auto()
    AUXILIARY = enum.auto()
    NO = enum.auto()
    NOT = enum.auto()
    ADVERB = enum.auto()
    #: "And", or a dash or an arrow.
    JOINER = enum.auto()
    #: A colon, an equals sign or a line break.
    LINK = enum.auto()
    COMMA = enum.auto()
    OPENING = enum.auto()
    CLOSING = enum.auto()


_WORDS_OF = {
    Part.VALUE: {VALUE},
    Part.NAME: {NAME},
    Part.ARTICLE: ARTICLES | {"any"},
    Part.PREPOSITION: PREPOSITIONS | {"as", "after", "without"},
    Part.SUBJECT: {"it", "there", "they"},
    Part.RELATIVE: {"that", "which", "who", "when"},
    Part.VERB: VERBS | {"be"},
    Part.AUXILIARY: {"do", "does", "did", "can"} | NEGATIONS - {"no", "not", "never"},
    Part.NO: {"no"},
    Part.NOT: {"not", "never"},
    Part.ADVERB: APPROXIMATIONS | {"exactly", "therefore", "thus", "so", "hence", "indeed", "now", "both", "e.g."},
    Part.JOINER: {"and", "-", "->"},
    Part.LINK: {":", "=", NEW_LINE},
    Part.COMMA: {","},
    Part.OPENING: {"("},
    Part.CLOSING: {")"},
}
_PART_OF = {word: part for part, words in _WORDS_OF.items() for word in words}

_A_THING = Part.ARTICLE | Part.NOUN | Part.NAME | Part.NO | Part.ADVERB | Part.VALUE
_A_CLAUSE = _A_THING | Part.SUBJECT | Part.PREPOSITION | Part.NOT
_A_PREDICATE = Part.VERB | Part.AUXILIARY | Part.ADVERB | Part.NOT
_A_PAUSE = Part.END | Part.LINK | Part.COMMA | Part.OPENING | Part.CLOSING
_AFTER_A_THING = _A_PREDICATE | _A_PAUSE | Part.PREPOSITION | Part.JOINER | Part.NOUN | Part.RELATIVE
#: For each part of speech, those that may come next.
_MAY_FOLLOW = {
    Part.START: _A_CLAUSE,
    Part.VALUE: _AFTER_A_THING & ~(Part.JOINER | Part.LINK | Part.NOT),
    Part.NAME: _AFTER_A_THING,
    Part.NOUN: _AFTER_A_THING | Part.NAME | Part.VALUE | Part.ARTICLE,
    Part.ARTICLE: Part.NOUN | Part.NAME | Part.VALUE,
    Part.PREPOSITION: _A_THING | Part.RELATIVE,
    Part.SUBJECT: _A_PREDICATE | Part.NOUN,
    Part.RELATIVE: _A_PREDICATE | _A_THING | Part.SUBJECT,
    Part.VERB: _A_THING | _A_PAUSE | Part.PREPOSITION | Part.NOT,
    Part.AUXILIARY: _A_THING | Part.VERB | Part.NOT | Part.PREPOSITION | Part.END,
    Part.NO: Part.NOUN | Part.NAME,
    Part.NOT: _A_THING | Part.VERB | Part.PREPOSITION | Part.END,
    Part.ADVERB: _A_CLAUSE | Part.VERB | Part.COMMA | Part.END | Part.LINK,
    Part.JOINER: Part.NOUN | Part.NAME | Part.ARTICLE | Part.OPENING,
    Part.LINK: _A_CLAUSE | Part.LINK,
    Part.COMMA: _A_CLAUSE,
    Part.OPENING: _A_CLAUSE,
    Part.CLOSING: _AFTER_A_THING | Part.VALUE,
}


def is_well_formed(words: list[str]) -> bool:
    """Tell whether the words could be one label or statement: in a possible order, and with one verb to a clause."""
    parts = _parts_of_speech(words)
    if not all(following in _MAY_FOLLOW[part] for part, following in pairwise(parts)):
        return False
    has_a_doubled_word = any(word == following and word.isalpha() for word, following in pairwise(words))
    return not has_a_doubled_word and _brackets_match(parts) and _has_one_verb_to_a_clause(parts)


def _parts_of_speech(words: list[str]) -> list[Part]:
    """Return the part of speech of each word, between START and END. A contraction such as "it's" has two."""
    parts = [Part.START]
    for word, following in pairwise([*words, ""]):
        if word in ("it's", "there's", "that's"):
            parts += [Part.SUBJECT, Part.VERB]
        elif (word, following) in (("a", "="), ("of", ":")):
            # A matrix's symbol, and the end of "consists of:".
            parts.append(Part.NOUN)
        else:
            parts.append(_PART_OF.get(word, Part.NOUN))
    parts.append(Part.END)
    return parts


def _brackets_match(parts: list[Part]) -> bool:
    """Tell whether each bracket is closed before the next one opens."""
    brackets = [part for part in parts if part in (Part.OPENING, Part.CLOSING)]
    return brackets == [Part.OPENING, Part.CLOSING] * (len(brackets) // 2)


def _has_one_verb_to_a_clause(parts: list[Part]) -> bool:
    """Tell whether each verb after the first has a clause of its own, which "that", a colon or the like opens."""
    verbs_allowed = 1
    for part in parts:
        if part in (Part.RELATIVE, Part.LINK):
            verbs_allowed += 1
        elif part is Part.VERB:
            verbs_allowed -= 1
        if verbs_allowed < 0:
            return False
    return True
