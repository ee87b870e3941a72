"""Check the specs of sets: the names in each part, and that its split has as many items as it asks for."""

from collections.abc import Iterator, Sequence

from graphgauge.building.set_places import places_of
from graphgauge.core.errors import GraphGaugeError
from graphgauge.loading.catalogs import Catalogs
from graphgauge.loading.sets import catalog_of_set, named_set


def set_faults(catalogs: Catalogs, names: Sequence[str]) -> Iterator[str]:
    """Yield the first fault of each of these sets. No item is drawn."""
    for name in names:
        try:
            if item_set := named_set(catalogs, [name]):
                places_of(catalog_of_set(catalogs, item_set), item_set)
        except GraphGaugeError as error:
            yield str(error)
