"""Attributes that are worked out on first use."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from functools import cached_property as lazy
else:

    class lazy:
        """`functools.cached_property`, without the lock that makes it slow in Python 3.11."""

        def __init__(self, compute: Callable[[Any], Any]) -> None:
            self.compute, self.name, self.__doc__ = compute, compute.__name__, compute.__doc__

        def __get__(self, owner: Any, _: type | None = None) -> Any:
            if owner is None:
                return self
            value = owner.__dict__[self.name] = self.compute(owner)
            return value


__all__ = ["lazy"]
