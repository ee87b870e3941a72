"""Tell from its ids that a submission answers a set, such as `gauge`, and not the whole splits that they are in."""

import contextlib
from collections import Counter
from collections.abc import Collection

from graphgauge.building.set_places import places_of
from graphgauge.catalog.set_specs import ItemSet
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import id_code, id_stem
from graphgauge.loading.catalogs import Catalogs
from graphgauge.loading.sets import catalog_of_set, named_set

# A few places of a set are filled by another problem than their first.
_LEAST_SHARE_IN_THE_SET = 0.8
# The first few problems of a suite or two may be in a set by chance.
_FEWEST_SUITES = 3


def answered_set(catalogs: Catalogs, ids: Collection[str]) -> ItemSet | None:
    """Return the set that replies with these ids answer, if there is one. Nothing is drawn.

    Nearly all of them must be in it, and they must reach over three suites or over half of a skill.
    Of several such sets, it is the smallest.
    """
    found = []
    for name in sorted(catalogs.newest_fitting().sets):
        # A faulty set stops only the jobs that name it.
        with contextlib.suppress(GraphGaugeError):
            item_set = named_set(catalogs, [name])
            if item_set and _is_answered(catalogs, item_set, ids):
                found.append(item_set)
    return min(found, key=lambda one: one.spec.size, default=None)


def _is_answered(catalogs: Catalogs, item_set: ItemSet, ids: Collection[str]) -> bool:
    skills = item_set.spec.skills
    is_broad = len(set(map(id_code, ids))) >= _FEWEST_SUITES
    is_large = 2 * len(ids) > min(skill.size for skill in skills.values())
    if len(ids) * _LEAST_SHARE_IN_THE_SET > item_set.spec.size or not (is_broad or is_large):
        return False
    stems = set(map(id_stem, ids))
    places = places_of(catalog_of_set(catalogs, item_set), item_set)
    answered = Counter(place.skill for place in places if place.problem.stem in stems)
    if answered.total() < len(ids) * _LEAST_SHARE_IN_THE_SET:
        return False
    return is_broad or any(2 * count > skills[skill].size for skill, count in answered.items())
