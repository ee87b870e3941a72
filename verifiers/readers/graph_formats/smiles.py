"""Find the SMILES that a text offers."""

import re

from graphgauge.verifiers.readers.values.decoration import is_label, undecorated

from .finding import fenced

#: What a label may call a molecule.
MOLECULE_NOUNS = frozenset("smiles molecule molecular compound organic canonical isomeric chemical graph g".split())

_SMILES = re.compile(r"(?:[-BCNOPSFIbcnops*=#:/\\.()%\d]++|(?<=C)l|(?<=B)r|\[[!-Z\\^-~]{1,12}+\])++")
_NEARLY_SMILES = re.compile(r"[A-Za-z]++[\d=#()][\w=#()\[\]@+-]*+")
_ONLY_FIELD = re.compile(r"""\{\s*+["'](?P<key>[\w ]++)["']\s*+:\s*+["'](?P<value>[^"']*+)["']\s*+\}""")
# A name has a stem such as "methyl" or "pyrid", and an ending such as "ol" or "ine". No everyday word has both.
_STEM = (
    "meth(?:yl|an|ox)|eth(?:yl|an|en|ox|er)|prop(?:yl|an|en|ox|io)|but(?:yl|an|en|ox)|pent(?:yl|an|en)|hex(?:yl|an|en)"
    "|hept(?:yl|an|en)|oct(?:yl|an|en)|benz|phen[yo]|pyr[ioar][dmlrzn]|furan|azol|cyclo|amino|hydroxy|fluoro|chloro|acet[ailoy]"
)
_CHEMICAL_NAME = re.compile(
    rf"(?=\S{{0,80}}(?:{_STEM}))[\w,()\[\]'-]{{3,120}}(?:ol|ole|[aeiyo]ne|al|an|ide|ate|ile|ic acid)\)\.?",
    re.IGNORECASE,
)
_INTRODUCED = re.compile(
    r"""smiles(?: string| notation)?[*"' ]{0,4}+(?: is\b)?[ :=*"'`\n>]{1,12}+([^\s"'`*<]++)""", re.IGNORECASE
)
_SET_OFF = re.compile(r"(?:`|\*\*|(?:is|:) ++|^)([^\s`*]{3,}?)(?=`|\*\*|\.?$| \(| or )", re.MULTILINE)
_OF_A_PART = re.compile(
    r"\b(?:ring|group|fragment|scaffold|core|substituent|chain|part)s?(?: is| are)?\W*$|\b(?:has|contains) an? \w+\W*$"
)
_OR = re.compile(r"""(?<![`*"'\s,])[`*"'\s,]*+\bor\b(?: \w++ (?=\S))?[`*"'\s]*+""")
_MOST_ALTERNATIVES = 5


def marked_smiles(marked: str) -> str | None:
    """Return the SMILES that is all of a marker but for its label and decoration, if there is one."""
    text = undecorated(_without_its_name(marked.rstrip()), MOLECULE_NOUNS, lambda _: False).text
    field = _ONLY_FIELD.fullmatch(text)
    if field and is_label(field["key"], MOLECULE_NOUNS):
        text = field["value"].replace("\\\\", "\\")
    # LaTeX escapes the sign of a triple bond.
    text = text.replace("\\#", "#")
    return text if _is_smiles(text) or _NEARLY_SMILES.fullmatch(text) else None


def _without_its_name(text: str) -> str:
    """Drop a chemical name in brackets from the end of the line, as in "CCO (ethanol)". The name is not checked."""
    smiles, _, name = text.rpartition(" (")
    return smiles if _CHEMICAL_NAME.fullmatch(name) and "\n" not in smiles[-2:] else text


def smiles_in(text: str) -> list[str]:
    """Find the last that is not said to be a part of the molecule, with any that "or" joins to it."""
    if bare := marked_smiles("".join(fenced(text)[-1:]).strip() or text):
        return [bare]
    text = text[-20_000:]
    for pattern in (_INTRODUCED, _SET_OFF):
        for found in reversed(list(pattern.finditer(text))):
            lead = text[max(found.start(1) - 60, 0) : found.start(1)]
            if _is_smiles(smiles := found[1].rstrip(".,")) and not _OF_A_PART.search(lead):
                return _with_alternatives(text, smiles, found.start(1))
    return []


def _with_alternatives(text: str, smiles: str, at: int) -> list[str]:
    line = text[text.rfind("\n", 0, at) + 1 :].partition("\n")[0]
    ends = [part.split() or [""] for part in _OR.split(line)]
    pairs = [(a[-1].strip("`*\"'"), b[0].strip("`*\"'.,")) for a, b in zip(ends, ends[1:], strict=False)]  # noqa: RUF007
    others = [name for pair in pairs if all(map(_is_smiles, pair)) for name in pair]
    return list(dict.fromkeys([smiles, *others]))[:_MOST_ALTERNATIVES]


def _is_smiles(text: str) -> bool:
    is_word = text in ("No", "no", "NO", "I")
    return bool(_SMILES.fullmatch(text) and re.match(r"[A-Za-z]|\[\d*[A-Za-z]", text)) and not is_word
