"""Read who wrote with whom, and when, from any of three layouts of files."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from graphgauge.core.errors import GraphGaugeError

from .data_files import Data

_YEAR = re.compile(r"(?<!\d)(?:1[5-9]|2[01])\d\d(?!\d)|^(?:19|20)\d\d(?=[01]\d[0-3]\d$)")
_REMEDY = "Write two authors and a year, or a date with a four-digit year, on each line."


class Paper(NamedTuple):
    year: int
    authors: Sequence[str]


def papers_in(data: Sequence[Data]) -> list[Paper]:
    def named(*parts: str) -> list[Data]:
        found = [next((file for file in data if part in file.path.name.lower()), None) for part in parts]
        return [file for file in found if file] if all(found) else []

    if files := named("nverts", "simplices", "times"):
        return _simplices(files)
    if files := named("wrote", "papers"):
        return _joined(files[0], files[1], named("alias"))
    if lone := [file for file in data if re.search("nverts|simplices|-times", file.path.name)]:
        raise GraphGaugeError(f"{lone[0].path}: coauth-DBLP is three files. Give nverts, simplices and times together.")
    return [paper for file in data for paper in _table(file)]


def _simplices(files: Sequence[Data]) -> list[Paper]:
    """The format of coauth-DBLP (Benson et al., 2018): each paper's number of authors, all their ids, and its year."""
    sizes, authors, years = (file.text().split() for file in files)
    if (
        not all(map(str.isdecimal, [*sizes, *years]))
        or len(sizes) != len(years)
        or sum(map(int, sizes)) != len(authors)
    ):
        raise GraphGaugeError(
            f"{files[0].path}: it does not match its simplices and times. Copy all three files again."
        )
    pending = iter(authors)
    return [
        Paper(int(year), [next(pending) for _ in range(int(size))]) for size, year in zip(sizes, years, strict=True)
    ]


def _joined(wrote: Data, papers: Data, aliases: Sequence[Data]) -> list[Paper]:
    same: dict[str, str] = {}

    def merged(author: str) -> str:
        return merged(same[author]) if author in same else author

    for row in (row for file in aliases for row in csv.DictReader(file.text().splitlines())):
        if (other := merged(row["idA2"])) != (author := merged(row["idA1"])):
            same[other] = author
    authors: dict[str, list[str]] = {}
    for row in csv.DictReader(wrote.text().splitlines()):
        authors.setdefault(row["idP"], []).append(merged(row["idA"]))
    return [Paper(int(row["year"]), authors.get(row["id"], [])) for row in csv.DictReader(papers.text().splitlines())]


def _table(file: Data) -> Iterator[Paper]:
    """Any title rows and header end at the first row with a year. A header may put the columns in another order."""
    text = unicodedata.normalize("NFC", file.text())
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip(' \t,;|"')]
    lines = [(number, line) for number, line in lines if not line.startswith(("#", "```"))]

    def rows(delimiter: str, chosen: Sequence[tuple[int, str]]) -> list[list[str]]:
        split = (next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for _, line in chosen)
        return [[" ".join(cell.split()) for cell in row] for row in split]

    delimiter = max("\t;,| ", key=lambda sign: sum(len(row) >= 3 for row in rows(sign, lines[:50])))
    table = rows(delimiter, lines)
    start = next((at for at, row in enumerate(table) if len(row) >= 3 and any(map(_YEAR.search, row))), None)
    if start is None:
        raise GraphGaugeError(f"{file.path}:{lines[0][0] if lines else 1}: no row has a year. {_REMEDY}")
    if opened := next((number for number, line in lines[start:] if line.count('"') % 2), None):
        raise GraphGaugeError(f"{file.path}:{opened}: a quoted name has a line break or a lone quote. {_REMEDY}")
    header = [name.lower() for name in table[start - 1]] if start else []
    year = next((at for at, name in enumerate(header) if re.search("year|date|time", name)), 2)
    people = [at for at, name in enumerate(header) if re.search("author|source|target|person|name", name)]
    first, second = people[:2] if len(people) > 1 else [at for at in range(3) if at != year][:2]
    for (number, _), row in zip(lines[start:], table[start:], strict=True):
        if [name.lower() for name in row] != header:
            when = (
                _YEAR.search(re.sub(r"^(\d),?(\d{3})(?:[.,]0+)?$", r"\1\2", row[year]))
                if len(row) > max(year, first, second)
                else None
            )
            if not (when and row[first] and row[second]):
                raise GraphGaugeError(f"{file.path}:{number}: this row lacks an author or a year. {_REMEDY}")
            yield Paper(int(when[0]), (row[first], row[second]))
