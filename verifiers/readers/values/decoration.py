"""Take off what may stand round a graph, a molecule, a design or a program in a marker: a label, and decoration.

A label has only words from the lists here, so none can negate, hedge or add to the value.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from graphgauge.core.json_values import Json

_LANGUAGES = """json jsonc json5 js javascript yaml python python3 py dot graphviz gv gml graphml xml smiles smi chem
    chemistry csv tsv edgelist text txt plain plaintext markdown md latex math""".split()
#: Nouns that can end the label of any value.
_NOUNS = """answer result solution output response json object dict dictionary data structure representation format
    form notation string list text python""".split()
#: Words that can come before the noun, as other nouns can.
_QUALIFIERS = """the a an my our your one this final finished full requested required desired generated constructed
    resulting proposed suitable valid following in as of for complete random simple connected""".split()
_OPENERS = r"(?:here|below|this|the following) (?:is|are)|here['’]s"
_MEETS_THE_CONDITIONS = (
    r"(?:(?:that|which) (?:meets|satisfies)|meeting|satisfying) (?:all (?:of )?)?(?:the |these |your )?"
    r"(?:given |stated )?(?:conditions|constraints|requirements|criteria|rules)"
)
_SIZE = r"(?:on|with) \d{1,6} (?:nodes|vertices)(?: and \d{1,6} edges)?"

#: The fence of a block of code, with the name of its language if it has one.
FENCE = rf"(?:`{{3,9}}+|~{{3,9}}+)(?:[ \t]{{0,9}}+(?i:{'|'.join(_LANGUAGES)})(?=[\s{{\[]))?+"
_OPENING_FENCE = re.compile(FENCE)
_CLOSING_FENCES = ("````", "```", "~~~")
#: What may stand before a whole value, each with what then stands after it.
_ENCLOSING_PAIRS = (
    *((sign, sign) for sign in ("**", "__", "$$", "``", "*", "_", "$", "`", '"', "'")),
    *((f"\\{command}{{", "}") for command in ("boxed", "text", "texttt", "textbf", "mathrm", "mathtt", "ce")),
    *((f"<{tag}>", f"</{tag}>") for tag in ("smiles", "SMILES", "json", "code")),
    ("“", "”"),
    ("‘", "’"),
    ("\\[", "\\]"),
    ("\\(", "\\)"),
    ("<|begin_of_box|>", "<|end_of_box|>"),
)
_BULLETS = ("- ", "* ", "• ", "> ")
_INVISIBLE = "\u200b\ufeff"
#: So many labels and decorations may stand round each other.
_MOST_LAYERS = 12


class Undecorated(NamedTuple):
    """The text that is left, and the words of the labels that were taken off, in lower case."""

    text: str
    label_words: frozenset[str]


def undecorated(text: str, nouns: frozenset[str], starts_value: Callable[[str], bool]) -> Undecorated:
    """Take labels, fences, emphasis, quotes and a full stop off the ends of a text.

    `nouns` are what a label may call this type of answer, such as "graph". `starts_value` tells whether what looks
    like a label at the start of a text is a part of the value, as `nodes =` is.
    """
    words: set[str] = set()
    for _ in range(_MOST_LAYERS):
        text = text.strip().strip(_INVISIBLE)
        label = _label_pattern(nouns).match(text)
        if label and not starts_value(text):
            words.update(re.findall("[a-z]+", label[0].lower()))
            text = text[label.end() :]
        elif (inner := _without_one_decoration(text)) != text:
            text = inner
        else:
            break
    return Undecorated(text.strip(), frozenset(words))


def is_label(name: str, nouns: frozenset[str]) -> bool:
    """Tell whether the name of a variable or a key, such as `final_graph`, is a label."""
    return bool(_label_pattern(nouns).fullmatch(f"{name} ="))


def without_wrappers(value: Json, nouns: frozenset[str], parts: Iterable[str]) -> Json:
    """Unwrap an object such as {"answer": {…}}, whose only key just labels the answer. A list is never unwrapped.

    `nouns` are further words for the answer, such as "graph". `parts` are the keys that the answer itself may have.
    """
    while isinstance(value, dict) and len(value) == 1:
        [(key, inner)] = value.items()
        names_a_part = key in parts and not isinstance(inner, dict)
        if names_a_part or isinstance(inner, list) or not is_label(key, nouns):
            break
        value = inner
    return value


@lru_cache(maxsize=64)
def _label_pattern(own_nouns: frozenset[str]) -> re.Pattern[str]:
    """Make the pattern of labels such as "SMILES:", "G =", "**Final graph**" and "Here is the molecule:"."""
    noun = _any_of([*_NOUNS, *own_nouns])
    word = _any_of([*_NOUNS, *own_nouns, *_QUALIFIERS])
    remark = rf" \((?:{word} ){{0,3}}{noun}\)"
    description = rf"(?:{remark})?(?: {_SIZE})?(?: {_MEETS_THE_CONDITIONS})?"
    phrase = rf"(?:(?:{_OPENERS}) )?(?:{word}[ _-]){{0,8}}{noun}{description}"
    # Each ending closes any bold type that the label opened.
    endings = (
        r"(?: (?:is|are)(?: as follows)?)?(?:(?P=bold) ?[:：=]| ?[:：=](?P=bold))",  # a colon or an equals sign
        r"(?P=bold) (?:is|are)(?=\s)",  # a verb
        r"\.?(?P=bold)(?=[ \t]*+[\n`{\[])",  # a line break, a fence or a bracket
        r"(?<=smiles)(?P=bold) ",  # only a space, as in "SMILES CCO"
    )
    # "G: A, B" is a line of an adjacency list.
    not_a_node = r"(?!g *+(?:\n|:(?!\s*+[{`])))"
    heading = r"(?:#{1,6} |[-•] )?"
    return re.compile(rf"{heading}(?P<bold>\*\*|__|\*|){not_a_node}{phrase}(?:{'|'.join(endings)})", re.IGNORECASE)


def _any_of(words: Iterable[str]) -> str:
    """Return a pattern that matches one of these words, and not the start of a longer one."""
    return f"(?:{'|'.join(map(re.escape, sorted(words)))})(?![a-z0-9])"


def _without_one_decoration(text: str) -> str:
    """Take the outermost decoration off a text. One that has none is returned as it is."""
    if fence := _OPENING_FENCE.match(text):
        return text[fence.end() :]
    for closing in _CLOSING_FENCES:
        if text.endswith(closing):
            return text.removesuffix(closing)
    # An ellipsis is no full stop.
    if text.endswith((".", ";", "。")) and not text[:-1].rstrip().endswith("."):
        return text[:-1]
    for opening, closing in _ENCLOSING_PAIRS:
        if text.startswith(opening) and text[len(opening) :].endswith(closing):
            inner = text[len(opening) : -len(closing)]
            # The quotes of `"a" -- "b"` are not round the whole.
            if opening not in inner:
                return inner
    if text.startswith(_BULLETS) and "\n" not in text:
        return text[2:]
    # LaTeX escapes its braces.
    if text.startswith("\\{"):
        return text.replace("\\{", "{").replace("\\}", "}")
    return text
