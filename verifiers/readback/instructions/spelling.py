"""Check what is lost when an instruction is reduced to words: signs, other scripts, fillers and parts of a range."""

import re
import unicodedata
from collections.abc import Iterator

from . import connecting_words as english
from .reading import Reading
from .vocabulary import Vocabulary
from .words import spaced

# Each sign that is read, or that is mere punctuation, in the places where it is.
_READ = re.compile(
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


def spelling_faults(instruction: str, reading: Reading, known: Vocabulary) -> Iterator[str]:
    """Yield a fault for each thing that the reading has not seen, and that may mean something."""
    for word in _words_with_unread_signs(instruction, known):
        yield f"has a sign or letter that cannot be read, in {word!r}"
    for comparison in reading.comparisons:
        if comparison.lost:
            yield f"has {comparison.lost!r} inside a comparison"
    for filler in _meaningful_fillers(reading, known):
        yield f"has {filler!r} where it may change a demand"
    for sentence in re.split(r"[.;?!]", reading.marked):
        if sentence.strip() and not reading.reduce(sentence).strip(" ,"):
            yield f"has a sentence that states no constraint: {sentence.strip()!r}"


def _words_with_unread_signs(instruction: str, known: Vocabulary) -> Iterator[str]:
    text = _plain(instruction)
    if not _READ.sub("", text):
        return
    # A word of the specs may have any sign in it, as "g/mol" has.
    own = {word.strip(".,;:()?!") for written in known.written for word in _plain(written).split()}
    masked = text
    for word in sorted(own, key=len, reverse=True):
        if _READ.sub("", word):
            masked = masked.replace(word, "x" * len(word))
    unread = _READ.sub(lambda match: " " * len(match[0]), masked)
    for match in re.finditer(r"\S+", text):
        if unread[match.start() : match.end()].strip():
            yield match[0]


def _plain(text: str) -> str:
    """Write a text in small letters, and take the accents off its Latin ones."""
    return "".join(map(_without_accent, unicodedata.normalize("NFC", text).lower()))


def _without_accent(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter)[0]
    return base if "a" <= base <= "z" else letter


def _meaningful_fillers(reading: Reading, known: Vocabulary) -> Iterator[str]:
    steps = [("", ""), *reading.reduce.steps(reading.marked), ("", "")]
    operators = {f"#{at}": comparison.op for at, comparison in enumerate(reading.comparisons)}
    last_operator = ""
    for (before, _), (written, reduced), (after, _) in zip(steps, steps[1:], steps[2:], strict=False):
        last_operator = operators.get(written, last_operator)
        if reduced:
            continue
        harmless = [
            english.FREE_FILLERS,
            english.FILLERS_BEFORE.get(operators.get(after, ""), ""),
            english.FILLERS_AFTER.get(last_operator, ""),
        ]
        if before in operators or before == "of":
            harmless.append(english.FILLERS_OF_A_NUMBER)
        if written.replace(" ,", "") not in ", ".join(harmless).split(", "):
            if not any(f"{before} {written} {after}".strip() in spaced(text) for text in known.written):
                yield written
