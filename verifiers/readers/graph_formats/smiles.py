"""Find the SMILES that a text offers."""

import re
from itertools import pairwise

from graphgauge.verifiers.readers.values.decoration import is_label, undecorated

from .code_blocks import fenced

#: What a label may call a molecule.
MOLECULE_NOUNS = frozenset("smiles molecule molecular compound organic canonical isomeric chemical graph g".split())

_SMILES = re.compile(r"(?:[-BCNOPSFIbcnops*=#:/\\.()%\d]++|(?<=C)l|(?<=B)r|\[[!-Z\\^-~]{1,12}+\])++")
_NEARLY_SMILES = re.compile(r"[A-Za-z]++[\d=#()][\w=#()\[\]@+-]*+")
_OBJECT_WITH_ONE_KEY = re.compile(r"""\{\s*+["'](?P<key>[\w ]++)["']\s*+:\s*+["'](?P<value>[^"']*+)["']\s*+\}""")
# A name has a stem such as "methyl" or "pyrid", and an ending such as "ol" or "ine". No everyday word has both.
_STEM = (
    "meth(?:yl|an|ox)|eth(?:yl|an|en|ox|er)|prop(?:yl|an|en|ox|io)|but(?:yl|an|en|ox)|pent(?:yl|an|en)|hex(?:yl|an|en)"
    "|hept(?:yl|an|en)|oct(?:yl|an|en)|benz|phen[yo]|pyr[ioar][dmlrzn]|furan|azol|cyclo|amino|hydroxy|fluoro|chloro|acet[ailoy]"
)
_CHEMICAL_NAME = re.compile(
    rf"(?=\S{{0,80}}(?:{_STEM}))[\w,()\[\]'-]{{3,120}}(?:ol|ole|[aeiyo]ne|al|an|ide|ate|ile|ic acid)\)\.?",
    re.IGNORECASE,
)
_AFTER_THE_WORD_SMILES = re.compile(
    r"""smiles(?: string| notation)?[*"' ]{0,4}+(?: is\b)?[ :=*"'`\n>]{1,12}+([^\s"'`*<]++)""", re.IGNORECASE
)
# In code quotes or bold, after "is" or a colon, or at the start of a line.
_SET_OFF = re.compile(r"(?:`|\*\*|(?:is|:) ++|^)([^\s`*]{3,}?)(?=`|\*\*|\.?$| \(| or )", re.MULTILINE)
_LEAD_IN_TO_A_PART = re.compile(
    r"\b(?:ring|group|fragment|scaffold|core|substituent|chain|part)s?(?: is| are)?\W*$|\b(?:has|contains) an? \w+\W*$"
)
_OR = re.compile(r"""(?<![`*"'\s,])[`*"'\s,]*+\bor\b(?: \w++ (?=\S))?[`*"'\s]*+""")
_STARTS_WITH_AN_ATOM = re.compile(r"[A-Za-z]|\[\d*[A-Za-z]")
_ENGLISH_WORDS = ("No", "no", "NO", "I")
_DECORATION = "`*\"'"
_MOST_ALTERNATIVES = 5
_MOST_CHARACTERS_SEARCHED = 20_000
_LONGEST_LEAD_IN = 60


def marked_smiles(marked: str) -> str | None:
    """Return the SMILES that is all of a marker but for its label and decoration, or None if there is none.

    It need only look like SMILES, so that RDKit can then say what is wrong with it.
    """
    text = undecorated(_without_chemical_name(marked.rstrip()), MOLECULE_NOUNS, lambda _: False).text
    wrapper = _OBJECT_WITH_ONE_KEY.fullmatch(text)
    if wrapper and is_label(wrapper["key"], MOLECULE_NOUNS):
        text = wrapper["value"].replace("\\\\", "\\")
    # LaTeX escapes the sign of a triple bond.
    text = text.replace("\\#", "#")
    return text if _looks_like_smiles(text) or _NEARLY_SMILES.fullmatch(text) else None


def _without_chemical_name(text: str) -> str:
    """Drop a chemical name in brackets from the end of the line, as in "CCO (ethanol)". The name is not checked."""
    smiles, _, name = text.rpartition(" (")
    is_on_the_same_line = "\n" not in smiles[-2:]
    return smiles if _CHEMICAL_NAME.fullmatch(name) and is_on_the_same_line else text


def smiles_in(text: str) -> list[str]:
    """Return the last SMILES that a text offers, and then any that "or" joins to it. The list is empty if it has none.

    One that is said to be a part of the molecule, such as its ring, is not offered.
    """
    blocks = fenced(text)
    last_block = blocks[-1].strip() if blocks else ""
    if smiles := marked_smiles(last_block or text):
        return [smiles]
    text = text[-_MOST_CHARACTERS_SEARCHED:]
    for pattern in (_AFTER_THE_WORD_SMILES, _SET_OFF):
        for match in reversed(list(pattern.finditer(text))):
            start = match.start(1)
            smiles = match[1].rstrip(".,")
            lead_in = text[max(start - _LONGEST_LEAD_IN, 0) : start]
            if _looks_like_smiles(smiles) and not _LEAD_IN_TO_A_PART.search(lead_in):
                return _with_alternatives(text, smiles, start)
    return []


def _with_alternatives(text: str, smiles: str, start: int) -> list[str]:
    """Return the SMILES that starts here, and then those that stand on both sides of an "or" on its line."""
    line_start = text.rfind("\n", 0, start) + 1
    line = text[line_start:].partition("\n")[0]
    word_lists = [part.split() or [""] for part in _OR.split(line)]
    offered = [smiles]
    for words_before, words_after in pairwise(word_lists):
        left = words_before[-1].strip(_DECORATION)
        right = words_after[0].strip(_DECORATION + ".,")
        if _looks_like_smiles(left) and _looks_like_smiles(right):
            offered += [left, right]
    return list(dict.fromkeys(offered))[:_MOST_ALTERNATIVES]


def _looks_like_smiles(text: str) -> bool:
    """Tell whether a text is made of the signs of SMILES, starts with an atom, and is no English word such as "No"."""
    return bool(_SMILES.fullmatch(text) and _STARTS_WITH_AN_ATOM.match(text)) and text not in _ENGLISH_WORDS
