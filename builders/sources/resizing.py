"""Carry a source over to a number of nodes that its split does not list."""

from collections.abc import Collection

from graphgauge.builders.problem import Series

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.source_specs import ChangingSourceSpec, RandomSourceSpec, Turn
from graphgauge.core.sizes import size_name


def resized_turns(catalog: Catalog, series: Series, nodes: int) -> list[Turn]:
    """List the kinds of problem that take turns at a chosen size. There are several only where events differ."""
    source = catalog.sources[catalog.source_of(series.suite, series.split)]
    if isinstance(source, ChangingSourceSpec):
        return [Turn(size_name(nodes), turn.facets) for turn in resized_changing(source, nodes).turns]
    return [Turn(size_name(nodes), {})]


def resized_changing(source: ChangingSourceSpec, nodes: int) -> ChangingSourceSpec:
    """Return a source of changing graphs in which every graph starts with so many nodes."""
    cells = [cell.model_dump() | {"nodes": [nodes] if cell.nodes else []} for cell in source.cells]
    return ChangingSourceSpec.model_validate(source.model_dump() | {"nodes": [nodes, nodes], "cells": cells})


def nearest_size(source: RandomSourceSpec, nodes: int, own_sizes: Collection[str], turn: int) -> str:
    """Return the size of a source that is nearest to a number of nodes.

    Among sizes that are equally near, those in `own_sizes`, which the split lists, come first, and they take turns.
    """

    def distance(name: str) -> tuple[int, bool]:
        fewest, most = source.sizes[name].nodes
        return max(fewest - nodes, nodes - most, 0), name not in own_sizes

    least = min(map(distance, source.sizes))
    nearest = [name for name in source.sizes if distance(name) == least]
    return nearest[turn % len(nearest)]
