"""Check what is lost when an instruction is reduced to words: signs, other scripts, fillers and parts of a range."""

import re
import unicodedata
from collections.abc import Iterator

from . import connecting_words as english
from .comparisons import PLACEHOLDER
from .instruction import Instruction
from .normalizing import normalized
from .reducing import Reduction
from .vocabulary import Vocabulary

# Each sign that is read, or that is mere punctuation, in the places where it is.
_READABLE = re.compile(
    r"""
      [a-z0-9\s,;:()?%≤≥≠—]
    | [<>!]=?
    | (?<=\d)\.(?=\d) | \.(?![\d.])                 # not ".5", which would read as 5
    | (?<=[a-z0-9%])[-–‑](?=[a-z0-9])               # not a minus sign
    | (?<=[\d%]\s)[-–](?=\s\d) | (?<=\s)[-–](?=\s[a-z])
    | (?<=[a-z])['’](?![0-9])
    | (?<=[a-z\s])=(?=\s?\d)
    """,
    re.VERBOSE,
)
_STOP = re.compile(r"[.;?!]")
_PUNCTUATION = ".,;:()?!"


def spelling_faults(instruction: Instruction, vocabulary: Vocabulary) -> Iterator[str]:
    """Yield a fault for each sign or word that was dropped before the instruction was read, and may mean something."""
    for word in _words_with_unread_signs(instruction.written, vocabulary):
        yield f"has a sign or letter that cannot be read, in {word!r}"
    for comparison in instruction.comparisons:
        if comparison.lost:
            yield f"has {comparison.lost!r} inside a comparison"
    for filler in _meaningful_fillers(instruction, vocabulary):
        yield f"has {filler!r} where it may change a demand"
    for sentence in _STOP.split(instruction.unreduced):
        is_only_fillers = sentence.strip() and not instruction.reducer.reduce(sentence).strip(" ,")
        if is_only_fillers:
            yield f"has a sentence that states no constraint: {sentence.strip()!r}"


def _words_with_unread_signs(written: str, vocabulary: Vocabulary) -> Iterator[str]:
    """Yield each word that has a sign or letter which normalizing drops, unless it is a word of the specs."""
    text = _lower_without_accents(written)
    if not _has_unread_signs(text):
        return
    # Both steps keep the length, so what is left of a word is where the word is.
    masked = _with_spec_words_masked(text, vocabulary)
    unread = _READABLE.sub(lambda match: " " * len(match[0]), masked)
    for word in re.finditer(r"\S+", text):
        if unread[word.start() : word.end()].strip():
            yield word[0]


def _has_unread_signs(text: str) -> bool:
    """Tell whether a text in lower case has a character that is neither read nor mere punctuation."""
    return bool(_READABLE.sub("", text))


def _with_spec_words_masked(text: str, vocabulary: Vocabulary) -> str:
    """Write x's over each word of the specs that has an unread sign in it, as "g/mol" has."""
    spec_words = set()
    for spec_text in vocabulary.spec_texts:
        spec_words |= {word.strip(_PUNCTUATION) for word in _lower_without_accents(spec_text).split()}
    for word in sorted(spec_words, key=len, reverse=True):
        if _has_unread_signs(word):
            text = text.replace(word, "x" * len(word))
    return text


def _lower_without_accents(text: str) -> str:
    """Write a text in small letters, and take the accents off its Latin ones."""
    return "".join(map(_without_accent, unicodedata.normalize("NFC", text).lower()))


def _without_accent(letter: str) -> str:
    """Return a small Latin letter without its accent, and any other character as it is."""
    base = unicodedata.normalize("NFD", letter)[0]
    return base if "a" <= base <= "z" else letter


def _meaningful_fillers(instruction: Instruction, vocabulary: Vocabulary) -> Iterator[str]:
    """Yield each filler that stands where it may mean something, as in "just under 5", unless the specs put it so."""
    nothing = Reduction("", "")
    reductions = [nothing, *instruction.reducer.reductions(instruction.unreduced), nothing]
    operators = {f"{PLACEHOLDER}{index}": comparison.op for index, comparison in enumerate(instruction.comparisons)}
    last_operator = ""
    for before, current, after in zip(reductions, reductions[1:], reductions[2:], strict=False):
        last_operator = operators.get(current.written, last_operator)
        is_filler = not current.reduced
        if not is_filler:
            continue
        next_operator = operators.get(after.written, "")
        harmless = [
            *english.FREE_FILLERS,
            *english.FILLERS_BEFORE.get(next_operator, ()),
            *english.FILLERS_AFTER.get(last_operator, ()),
        ]
        if before.written in operators or before.written == "of":
            harmless += english.FILLERS_OF_A_NUMBER
        if current.written.replace(" ,", "") in harmless:
            continue
        in_context = f"{before.written} {current.written} {after.written}".strip()
        if not any(in_context in normalized(text) for text in vocabulary.spec_texts):
            yield current.written
