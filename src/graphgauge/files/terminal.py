"""Text for a terminal: progress on stderr, and tables in which any text stays text."""

import contextlib
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from time import monotonic

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: object) -> str:
    """The text with control characters written out, so that it cannot drive the terminal."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], str(text))


def say(text: object = "", *, aside: bool = False) -> None:
    print(harmless(text), file=sys.stderr if aside else sys.stdout)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Aligned columns, with numbers to the right. Nothing is wrapped or cut, so it can be piped."""
    cells = [["" if cell is None else harmless(cell).replace("\n", "\\n") for cell in row] for row in (header, *rows)]
    columns = list(zip(*cells, strict=True))
    widths = [min(max(map(len, column)), 100) for column in columns]
    numeric = [all(re.fullmatch(r"[-+\d.,%– ]*", cell) for cell in column[1:]) for column in columns]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(
        "  ".join(
            cell.rjust(width) if right else cell.ljust(width)
            for cell, width, right in zip(row, widths, numeric, strict=True)
        ).rstrip()
        for row in cells
    )


@contextlib.contextmanager
def progress(what: str, total: int, aside: Callable[[], str] = str) -> Iterator[Callable[[int], None]]:
    """Yield a function that counts work done: a bar on a terminal, and otherwise a line every few seconds."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress

        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(what, total=total)
            yield lambda done: bar.update(task, advance=done, description=f"{what} {aside()}")
        return
    count, shown = 0, monotonic()

    def advance(done: int) -> None:
        nonlocal count, shown
        count += done
        if monotonic() - shown > 5:
            shown = monotonic()
            say(f"{what}: {count:,} of {total:,}, {aside()}".removesuffix(", "), aside=True)

    yield advance
