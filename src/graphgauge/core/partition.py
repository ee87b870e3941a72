"""Disjoint sets."""

from collections.abc import Hashable, Iterable


class Partition:
    """Members start apart and are joined two at a time."""

    def __init__(self, members: Iterable[Hashable]) -> None:
        self._parent = {member: member for member in members}
        self.count = len(self._parent)

    def join(self, a: Hashable, b: Hashable) -> bool:
        """Put the two in one part. False if they were already."""
        parent = self._parent
        while (above := parent[a]) != a:
            parent[a] = a = parent[above]
        while (above := parent[b]) != b:
            parent[b] = b = parent[above]
        if a == b:
            return False
        parent[a] = b
        self.count -= 1
        return True
