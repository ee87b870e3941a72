"""Shortcuts to a design that choose among the links on offer by what their ends need, and never go back on a choice."""

from collections import Counter
from collections.abc import Sequence

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.answers import Answer
from graphgauge.core.shortcuts import Given, shortcut

from .designs import Link, first_fit, nearly_empty_design, offered_links, plain_entry, rules_of, with_links


class _Needs:
    """How many more links each id must have, out and in. The number is negative where it has some to spare."""

    def __init__(self, given: Given, design: Design, links: str) -> None:
        self.out: Counter[str] = Counter()
        self.into: Counter[str] = Counter()
        #: By direction, the need of an id that has all the links that it may have.
        self._when_full: dict[str, int] = {}
        for rule in rules_of(given, "disjoint_routes", links=links):
            self.out.update({entry["id"]: rule["at_least"] for entry in design[rule["nodes"]]})
        for rule in rules_of(given, "link_count", links=links):
            needs = self.out if rule["direction"] == "outgoing" else self.into
            if "at_most" in rule:
                self._when_full[rule["direction"]] = rule.get("at_least", 0) - rule["at_most"]
            for entry in design[rule["nodes"]]:
                has_label = "label" not in rule or entry[rule["field"]] == rule["label"]
                if has_label and entry["id"] in rule.get("ids", [entry["id"]]):
                    needs[entry["id"]] = rule.get("at_least", 0)

    def ends_in_need(self, link: Link) -> int:
        """Count the ends of a link that need another."""
        return sum(need > 0 for need in (self.out[link[0]], self.into[link[1]]))

    def has_room(self, link: Link) -> bool:
        """Tell whether both ends of a link may have another."""
        u, v = link
        return self.out[u] != self._when_full.get("outgoing") and self.into[v] != self._when_full.get("incoming")

    def take(self, link: Link, count: int = 1) -> None:
        """Note that a link is taken, or with a count of -1 that it is dropped."""
        self.out[link[0]] -= count
        self.into[link[1]] -= count


@shortcut("needed_options")
def needed_options(given: Given) -> Answer:
    """Take the links that both ends need, then those that one end needs, and then any that still fit.

    In a social network, that is the celebrities' edges first.
    """
    for rule in rules_of(given, "allowed_links"):
        return _by_need(given, rule["links"], offered_links(rule))
    return None


@shortcut("scarce_options")
def scarce_options(given: Given) -> Answer:
    """Do as `needed_options` does, but begin where the fewest links are on offer."""
    for rule in rules_of(given, "allowed_links"):
        offered = offered_links(rule)
        out = Counter(u for u, _ in offered)
        into = Counter(v for _, v in offered)
        return _by_need(given, rule["links"], sorted(offered, key=lambda link: (into[link[1]], out[link[0]])))
    return None


def _by_need(given: Given, links: str, offered: Sequence[Link]) -> Design:
    """Pass over the links for those that both ends need, again for those that one does, and again for the rest."""
    needs = _Needs(given, nearly_empty_design(given), links)
    chosen: list[Link] = []
    for ends in (2, 1, 0):
        for link in offered:
            if link not in chosen and needs.has_room(link) and needs.ends_in_need(link) >= ends:
                chosen.append(link)
                needs.take(link)
    return first_fit(given, links, chosen)


@shortcut("trimmed_options")
def trimmed_options(given: Given) -> Answer:
    """Take every link at its lowest cost, and drop those that both ends can spare until the budget is met."""
    for rule in rules_of(given, "allowed_links"):
        links = rule["links"]
        for budget in rules_of(given, "total_within", of=links):
            affordable = budget["at_most"] // plain_entry(given, links)[budget["field"]]
            design = nearly_empty_design(given)
            needs = _Needs(given, design, links)
            kept = offered_links(rule)
            for link in kept:
                needs.take(link)
            for u, v in offered_links(rule):
                if len(kept) > affordable and needs.out[u] < 0 and needs.into[v] < 0:
                    kept.remove((u, v))
                    needs.take((u, v), -1)
            return with_links(given, design, links, kept)
    return None
