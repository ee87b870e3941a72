"""How full a design is. Most rules are about each entry of a list, so they all hold on a design that has none."""

from graphgauge.catalog.design_shapes import Design

# Right designs differ in size, so a list with this share of the stored one's entries is full.
_FULL = 0.7
_STEEPNESS = 3


def fullness(design: Design, stored: Design) -> float:
    """Return 1 if each list is about as long as in the stored design, and 0 if one of them is empty."""
    least = 1.0
    for name, wanted in stored.items():
        given = design.get(name)
        if isinstance(wanted, list) and wanted:
            count = len(given) if isinstance(given, list) else 0
            least = min(least, count / (_FULL * len(wanted)))
    return least**_STEEPNESS
