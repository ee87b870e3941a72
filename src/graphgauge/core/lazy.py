"""Attributes that are worked out on first use."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, Self, TypeVar

Owner = TypeVar("Owner")
Value = TypeVar("Value")

if TYPE_CHECKING:
    from functools import cached_property as lazy
else:

    class lazy(Generic[Owner, Value]):
        """`functools.cached_property`, without the lock that makes it slow in Python 3.11."""

        def __init__(self, compute: Callable[[Owner], Value]) -> None:
            self.compute = compute
            self.name = compute.__name__
            self.__doc__ = compute.__doc__

        def __get__(self, owner: Owner | None, _: type | None = None) -> Value | Self:
            """Work out the value and store it on the instance, where later look-ups find it first."""
            if owner is None:
                return self
            value = self.compute(owner)
            owner.__dict__[self.name] = value
            return value


__all__ = ["lazy"]
