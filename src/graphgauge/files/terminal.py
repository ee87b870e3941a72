"""Text for a terminal: messages, tables and progress, in which any text stays text."""

import contextlib
import multiprocessing
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from time import monotonic

# All but tab and line feed, with the marks that reverse the direction of text, and halves of surrogate pairs.
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_BREAKS = {ord(character): ascii(character).strip("'") for character in "\t\n\u2028\u2029"}
_NUMERIC_CELL = re.compile(r"[-+\d.,%– ]*")
_WIDEST_PADDING = 100
_SECONDS_BETWEEN_LINES = 5


def escape_control_characters(text: str) -> str:
    """Return the text with control characters written as escapes, so that it cannot drive the terminal."""
    return _CONTROL_CHARACTER.sub(lambda match: ascii(match[0]).strip("'"), text)


def one_line(text: str) -> str:
    """Return the text with its control characters, tabs and line breaks written as escapes."""
    return escape_control_characters(text).translate(_BREAKS)


def say(text: object = "", *, aside: bool = False) -> None:
    """Print a line with its control characters escaped: to stdout, or to stderr if it is an `aside`."""
    print(escape_control_characters(str(text)), file=sys.stderr if aside else sys.stdout)


@cache
def warn_once(warning: str) -> None:
    """Print a warning, unless this process has printed it, or is a worker of the one that does."""
    if multiprocessing.parent_process() is None:
        say(f"Warning: {warning}", aside=True)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Return rows as text in aligned columns, with numbers to the right. Nothing is wrapped or cut."""
    columns = [_padded_column(title, values) for title, *values in zip(header, *rows, strict=True)]
    return "\n".join("  ".join(cells).rstrip() for cells in zip(*columns, strict=True))


def _padded_column(title: object, values: Sequence[object]) -> list[str]:
    """Return a column's title, a rule and its values, padded to one width."""
    heading, *cells = (_cell_text(value) for value in (title, *values))
    width = min(max(map(len, [heading, *cells])), _WIDEST_PADDING)
    pad = str.rjust if all(map(_NUMERIC_CELL.fullmatch, cells)) else str.ljust
    return [pad(text, width) for text in (heading, "-" * width, *cells)]


def _cell_text(value: object) -> str:
    """Return a value as one line of text, which is empty for None."""
    if value is None:
        return ""
    return escape_control_characters(str(value)).replace("\n", "\\n")


@contextlib.contextmanager
def progress(what: str, total: int, aside: Callable[[], str] = lambda: "") -> Iterator[Callable[[int], None]]:
    """Show progress on stderr, and yield the function to call with each amount of work that has just been done.

    A terminal gets a bar, and anything else a line every few seconds. `aside` returns a note to show with the count.
    """
    if sys.stderr.isatty():
        with _progress_bar(what, total, aside) as advance:
            yield advance
    else:
        yield _progress_lines(what, total, aside)


@contextlib.contextmanager
def _progress_bar(what: str, total: int, note: Callable[[], str]) -> Iterator[Callable[[int], None]]:
    """Draw a bar that vanishes at the end, and yield the function that advances it."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(what, total=total)
        yield lambda done: bar.update(task, advance=done, description=f"{what} {note()}")


def _progress_lines(what: str, total: int, note: Callable[[], str]) -> Callable[[int], None]:
    """Return a function that counts work done, and prints the count if it has not for a few seconds."""
    count = 0
    last_shown = monotonic()

    def advance(done: int) -> None:
        nonlocal count, last_shown
        count += done
        if monotonic() - last_shown > _SECONDS_BETWEEN_LINES:
            last_shown = monotonic()
            say(f"{what}: {count:,} of {total:,}, {note()}".removesuffix(", "), aside=True)

    return advance
