"""The specs of sets, such as `gauge`. A set takes some items of several suites, and sorts them into skills."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from graphgauge.core.json_values import Json

from .origin import FieldPath, Origin
from .spec_base import Count, Model, Name, Spec


def _check_each_once(names: list[str]) -> list[str]:
    """Refuse a list that has a name twice."""
    for name, times in Counter(names).items():
        if times > 1:
            raise ValueError(f"{name} is listed twice. List it once, and raise `count` for more items")
    return names


_Names = Annotated[list[Name], AfterValidator(_check_each_once)]
_Values = Annotated[list[str | int | float], Field(min_length=1)]


class Part(Model):
    """Some items of one split of one suite. Its tasks, sizes and variants take turns."""

    suite: str
    """With a version, as in `ladder@2.0.0`, the set keeps its rows when the suite gets a newer one."""
    split: Name = "test"
    tasks: _Names = []
    """Leave it out for all of the split's tasks."""
    sizes: _Names = []
    """Difficulties that the split lists. Leave it out for all that each task has."""
    variants: dict[Name, _Values] = {}
    """For some keys of a variant, the values to ask in. Each item is asked in one variant."""
    count: Count
    """Items in all."""


class Skill(Model):
    """Items that get a score of their own."""

    definition: str = ""
    parts: list[Part] = Field(min_length=1)

    @property
    def size(self) -> int:
        """The number of its items."""
        return sum(part.count for part in self.parts)


class SetSpec(Spec):
    """Items of several suites, in skills. No two of them share a graph."""

    definition: str
    version: Annotated[str, Field(pattern=r"^\d+\.\d+\.\d+$")]
    longest_prompt: Count | None = None
    """In characters. A problem with a longer prompt gives way to another of its task, size and variant."""
    digest: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")] | None = None
    """Of the whole set with the seed 0, as `build` prints it. A build that gives other rows says so."""
    skills: dict[Name, Skill] = Field(min_length=1)

    @property
    def size(self) -> int:
        """The number of its items."""
        return sum(skill.size for skill in self.skills.values())

    def inherited_keys(self, own_keys: Collection[str]) -> dict[str, Json]:
        """Leave out `digest`, which is of this set's own rows."""
        return {key: value for key, value in super().inherited_keys(own_keys).items() if key != "digest"}


class ItemSet(NamedTuple):
    """A set, with its name and the file that declares it."""

    name: str
    spec: SetSpec
    origin: Origin

    def parts(self) -> Iterator[tuple[str, Part, FieldPath]]:
        """Yield each part in order, with its skill before it and its place in the file after it."""
        for name, skill in self.spec.skills.items():
            for position, part in enumerate(skill.parts):
                yield name, part, ("skills", name, "parts", position)

    @property
    def suites(self) -> list[str]:
        """The names of the suites that it draws from, each once and without its version."""
        return list(dict.fromkeys(part.suite.partition("@")[0] for _, part, _ in self.parts()))
