"""The error that the readers of graphs raise, and how its messages quote a reply."""

_LONGEST_QUOTE = 40


class NotAGraph(Exception):
    """Raised when a text or value is no graph in the format that was tried.

    Without a message, it is in some other format. A message says what is wrong with one that is nearly in this one.
    """


def quoted(text: str) -> str:
    """Return the start of a part of a reply in quotes, for a message."""
    return repr(text[:_LONGEST_QUOTE])
