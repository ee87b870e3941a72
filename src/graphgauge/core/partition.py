"""Disjoint sets."""

from collections.abc import Hashable, Iterable


class Partition:
    """A union-find structure: each member starts in a part of its own, and parts are joined two at a time."""

    def __init__(self, members: Iterable[Hashable]) -> None:
        self._parent = {member: member for member in members}
        #: The number of parts.
        self.count = len(self._parent)

    def join(self, a: Hashable, b: Hashable) -> bool:
        """Merge the parts that hold two members, and tell whether they were different parts."""
        parent = self._parent
        # Each member climbs to its root, halving the path on the way. The loop is written twice to spare two calls.
        while (above := parent[a]) != a:
            parent[a] = parent[above]
            a = parent[above]
        while (above := parent[b]) != b:
            parent[b] = parent[above]
            b = parent[above]
        if a == b:
            return False
        parent[a] = b
        self.count -= 1
        return True
