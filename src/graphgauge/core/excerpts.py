"""The two ends of a text that is too long to show."""

from typing import NamedTuple


class Excerpt(NamedTuple):
    """A text of which only the ends may be at hand. `start` and `end` are each all of it, or its part at that end."""

    start: str
    end: str
    length: int

    @classmethod
    def of(cls, text: str) -> "Excerpt":
        """Return the excerpt that has all of a text."""
        return cls(text, text, len(text))

    def shortened(self, longest: int) -> str:
        """Return the text, or if it is longer than `longest`, its ends round a count of the characters left out."""
        if self.length <= longest:
            return self.start
        half = longest // 2
        return f"{self.start[:half]}\n[… {self.length - 2 * half:,} characters left out …]\n{self.end[-half:]}"
