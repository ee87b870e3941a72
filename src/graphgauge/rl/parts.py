"""Read what a user asks of a mix. Each name, with its weight, sizes and variants, is one part of it."""

import math
import numbers
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.core.keywords import Names, Sizes, names_of, sizes_of, variant_of
from graphgauge.core.sizes import nodes_in, size_name

#: One name, several of equal weight, or a mapping from names to their weights or to their own settings.
Weights: TypeAlias = str | Iterable[str] | Mapping[str, float | Mapping[str, Any]]
#: One value or several for each key of a variant.
VariantValues: TypeAlias = Mapping[str, str | Iterable[str]] | None

SIZE = "difficulty"
_SETTINGS = ("weight", "difficulty", "nodes", "variant")


class KeyValue(NamedTuple):
    """One thing that a problem can have: a value of a variant's key, or with the key `SIZE` a difficulty."""

    key: str
    value: str

    def __str__(self) -> str:
        if self.key == SIZE and (nodes := nodes_in(self.value)):
            return f"{nodes:,} nodes"
        return f"{self.key}={self.value}"


class Part(NamedTuple):
    """A suite or one of its tasks, and how it is to be asked."""

    #: The suite's name, perhaps with a version.
    suite: str
    #: It is None for the tasks that the suite trains on.
    task: str | None
    weight: float
    difficulties: tuple[str, ...]
    nodes: tuple[int, ...]
    variants: Mapping[str, tuple[str, ...]]
    #: The tasks that a whole suite leaves out.
    without: frozenset[str] = frozenset()

    @property
    def name(self) -> str:
        """The name as the user wrote it."""
        return f"{self.suite}/{self.task}" if self.task else self.suite

    @property
    def sizes(self) -> list[str]:
        """The difficulties that are asked for, by name or by a number of nodes."""
        return [*self.difficulties, *map(size_name, self.nodes)]

    def requested(self) -> list[KeyValue]:
        """List each size and each value of a variant that is asked for."""
        of_variants = [KeyValue(key, value) for key, values in self.variants.items() for value in values]
        return [*(KeyValue(SIZE, size) for size in self.sizes), *of_variants]


def parts_of(weights: Weights, difficulty: Names, nodes: Sizes, variant: VariantValues) -> list[Part]:
    """Return a part for each name. The other arguments hold for every part that has no setting of its own."""
    shared = {"difficulty": names_of(difficulty, "difficulty"), "nodes": sizes_of(nodes), "variant": _values(variant)}
    parts = []
    # The names are sorted, so that the same mix gives the same rows however it is written, even as a set.
    for name, value in sorted(weights_by_name(weights, "the mix").items()):
        try:
            parts.append(_part(name, value if isinstance(value, Mapping) else {"weight": value}, shared))
        except GraphGaugeError as error:
            raise GraphGaugeError(f"{name}: {error}") from None
    return [_without_tasks_named_alone(part, parts) for part in parts]


def _without_tasks_named_alone(part: Part, parts: Iterable[Part]) -> Part:
    """Take out of a suite's part the tasks that have parts of their own. So the weight 0 holds a task out."""
    return part._replace(without=frozenset(other.task for other in parts if other.task and other.suite == part.suite))


def weights_by_name(weights: Weights, keyword: str) -> dict[str, float | Mapping[str, Any]]:
    """Return names as a mapping. Those of a list each have the weight 1, however often they are listed."""
    names = names_of(weights, keyword)
    if isinstance(weights, Mapping):
        return dict(zip(names, weights.values(), strict=True))
    return dict.fromkeys(names, 1)


def _part(name: str, own: Mapping[str, Any], shared: Mapping[str, Any]) -> Part:
    """Join a name's own settings to the shared ones. Its own sizes replace both kinds of shared size."""
    for key in own:
        if key not in _SETTINGS:
            raise GraphGaugeError(unknown("setting", key, _SETTINGS))
    suite, slash, task = name.partition("/")
    if not suite or (slash and not task):
        raise GraphGaugeError("this is no name. Write a suite, as in 'ladder', or a task, as in 'ladder/max_flow'.")
    sizes = own if "difficulty" in own or "nodes" in own else shared
    difficulties = tuple(sorted(set(names_of(sizes.get("difficulty"), "difficulty"))))
    nodes = tuple(sorted(set(sizes_of(sizes.get("nodes")))))
    if difficulties and nodes:
        raise GraphGaugeError("`nodes` takes the place of the suite's difficulties. Leave out it or `difficulty`.")
    variants = shared["variant"] | _values(own.get("variant"))
    return Part(suite, task or None, _weight(own.get("weight", 1)), difficulties, nodes, variants)


def _weight(given: object) -> float:
    if isinstance(given, bool) or not isinstance(given, numbers.Real) or not 0 <= float(given) < math.inf:
        raise GraphGaugeError(f"the weight is {given!r}. Give a number of 0 or more.")
    return float(given)


def _values(variant: VariantValues) -> dict[str, tuple[str, ...]]:
    """Return the values of each key of a variant, each once."""
    values = {key: tuple(sorted(set(names_of(given, key)))) for key, given in variant_of(variant).items()}
    for key, names in values.items():
        if not names:
            raise GraphGaugeError(f"the variant's {key} has no value. Give one, or leave the key out.")
    return values
