"""Shortcuts to a design, which fill its lists by rote from the stated rules and check next to nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice

from graphgauge.catalog.design_shapes import Design, Entry
from graphgauge.core.answers import Answer
from graphgauge.core.item import Arguments
from graphgauge.core.json_values import Json
from graphgauge.core.shortcuts import Given, shortcut

#: The ids that a link leads from and to.
Link = tuple[str, str]

_PLAIN_VALUES: dict[str, Json] = {
    "text": "x",
    "integer": 1,
    "number": 1,
    "list of text": [],
    "list of integers": [0, 24],
    "map to numbers": {},
}


def rules_of(given: Given, kind: str, **params: str) -> list[Arguments]:
    """List the parameters of each stated rule that is of this type and has these parameters."""
    stated = [constraint.params for constraint in given.stated if constraint.type == kind]
    return [rule for rule in stated if params.items() <= rule.items()]


def ids_between(first: str, last: str) -> list[str]:
    """List the ids from `first` to `last`, which share a prefix."""
    prefix = first.rstrip("0123456789")
    return [f"{prefix}{number}" for number in range(int(first[len(prefix) :]), int(last[len(prefix) :]) + 1)]


def plain_entry(given: Given, name: str) -> Entry:
    """Return an entry of a list in which each field has the lowest or the first value that is allowed."""
    (shape,) = rules_of(given, "has_fields", of=name)
    entry: Entry = {field: _PLAIN_VALUES[kind] for field, kind in shape["fields"].items()}
    for rule in rules_of(given, "in_range", of=name):
        entry[rule["field"]] = rule.get("at_least", rule.get("above", 0) + 1)
    for rule in rules_of(given, "from_choices", of=name):
        entry[rule["field"]] = rule["choices"][0]
    for rule in rules_of(given, "ratio_within", of=name):
        entry[rule["field"]] = entry[rule["per"]] * rule["at_least"]
    return entry


@shortcut("nearly_empty_design")
def nearly_empty_design(given: Given) -> Design:
    """Give each id a plain entry, with the values that are stated for it, and leave every other list empty."""
    design: Design = {name: [] for rule in rules_of(given, "has_lists") for name in rule["lists"]}
    for ids in rules_of(given, "has_ids"):
        name = ids["of"]
        design[name] = [plain_entry(given, name) | {"id": each} for each in ids_between(ids["first"], ids["last"])]
        for rule in rules_of(given, "labels_fit", of=name):
            _deal_labels(given, rule, design[name])
        for rule in rules_of(given, "has_values", of=name):
            for entry in design[name]:
                entry[rule["field"]] = rule["values"].get(entry["id"])
        for rule in rules_of(given, "labels_fit", of=name):
            _fit_labels(rule, design[name])
    return design


def _deal_labels(given: Given, rule: Arguments, entries: Sequence[Entry]) -> None:
    """Give the first entries the numbers that make as many of each label as are demanded, and the rest the last one."""
    counts = rules_of(given, "entry_count", of=rule["of"], field=rule["field"])
    labels = [count["label"] for count in counts for _ in range(count.get("at_least", 0))]
    labels += [list(rule["ranges"])[-1]] * len(entries)
    for entry, label in zip(entries, labels, strict=False):
        entry[rule["by"]] = rule["ranges"][label][0]


def _fit_labels(rule: Arguments, entries: Sequence[Entry]) -> None:
    """Give each entry the label whose range holds its number."""
    for entry in entries:
        for label, (lowest, limit) in rule["ranges"].items():
            if lowest <= entry[rule["by"]] < limit:
                entry[rule["field"]] = label


@shortcut("regular_links")
def regular_links(given: Given) -> Answer:
    """Link the ids in a regular pattern, with just the links that the counts demand.

    That is a ring with chords. Where cycles are forbidden, it is the first pairs in the order of the ids.
    """
    design = nearly_empty_design(given)
    for joins in rules_of(given, "joins")[:1]:
        sources = [entry["id"] for entry in design[joins["sources"]]]
        targets = [entry["id"] for entry in design[joins["targets"]]]
        count = _links_demanded(given, design, joins["links"])
        pattern = combinations(sources, 2) if rules_of(given, "no_cycles") else _ring(sources, targets)
        return with_links(given, design, joins["links"], islice(pattern, count))
    return None


def _ring(sources: Sequence[str], targets: Sequence[str]) -> Iterator[Link]:
    """Yield a link from each source to the target one place on, then to that two places on, and so forth."""
    for step in range(1, len(targets)):
        for at in range(max(len(sources), len(targets))):
            yield sources[at % len(sources)], targets[(at + step) % len(targets)]


def _links_demanded(given: Given, design: Design, links: str) -> int:
    """Return the fewest links that the rules on their number and on degrees allow."""
    counts = [rule.get("at_least", 0) for rule in rules_of(given, "entry_count", of=links)]
    for rule in rules_of(given, "link_count", links=links):
        counts.append(rule.get("at_least", 0) * len(design[rule["nodes"]]))
    return max(counts, default=0)


@shortcut("every_option")
def every_option(given: Given) -> Answer:
    """Take every link that is on offer."""
    for rule in rules_of(given, "allowed_links"):
        return with_links(given, nearly_empty_design(given), rule["links"], offered_links(rule))
    return None


@shortcut("first_options")
def first_options(given: Given) -> Answer:
    """Take the links on offer in their order, and skip each that breaks a limit or closes a cycle."""
    for rule in rules_of(given, "allowed_links"):
        return first_fit(given, rule["links"], offered_links(rule))
    return None


@shortcut("last_options")
def last_options(given: Given) -> Answer:
    """Do as `first_options` does, from the other end."""
    for rule in rules_of(given, "allowed_links"):
        return first_fit(given, rule["links"], offered_links(rule)[::-1])
    return None


@shortcut("options_in_rounds")
def options_in_rounds(given: Given) -> Answer:
    """Do as `first_options` does, but take each id's first option, then each one's second, and so forth."""
    for rule in rules_of(given, "allowed_links"):
        in_rounds = sorted(offered_links(rule), key=lambda link: rule["options"][link[0]].index(link[1]))
        return first_fit(given, rule["links"], in_rounds)
    return None


def offered_links(rule: Arguments) -> list[Link]:
    """List the links that a rule allows, in its order."""
    return [(u, v) for u, options in rule["options"].items() for v in options]


def first_fit(given: Given, links: str, offered: Iterable[Link]) -> Design:
    """Add links one by one and never take one back. Skip what would break a budget, a degree or a ban."""
    design = nearly_empty_design(given)
    entry = plain_entry(given, links)
    budgets = [int(rule["at_most"] // entry[rule["field"]]) for rule in rules_of(given, "total_within", of=links)]
    most = {rule["direction"]: rule.get("at_most") for rule in rules_of(given, "link_count", links=links)}
    bans_cycles = bool(rules_of(given, "no_cycles"))
    banned = _banned_links(given, design)
    taken: list[Link] = []
    successors: defaultdict[str, list[str]] = defaultdict(list)
    incoming: Counter[str] = Counter()
    for u, v in offered:
        if len(taken) in budgets:
            break
        is_full = len(successors[u]) == most.get("outgoing") or incoming[v] == most.get("incoming")
        if not (is_full or (u, v) in banned or (bans_cycles and _leads_to(successors, v, u))):
            taken.append((u, v))
            successors[u].append(v)
            incoming[v] += 1
    return with_links(given, design, links, taken)


def _banned_links(given: Given, design: Design) -> set[Link]:
    """Return the links that would go from one label to another which it may not reach."""
    banned: set[Link] = set()
    for rule in rules_of(given, "forbidden_links"):
        label_of = {entry["id"]: entry[rule["field"]] for entry in design[rule["nodes"]]}
        sources = [name for name, label in label_of.items() if label == rule["source"]]
        banned.update((u, v) for u in sources for v, label in label_of.items() if label == rule["target"])
    return banned


def _leads_to(successors: defaultdict[str, list[str]], start: str, end: str) -> bool:
    """Tell whether a path leads from one id to another."""
    reached = [start]
    for name in reached:
        reached += [successor for successor in successors[name] if successor not in reached]
    return end in reached


def with_links(given: Given, design: Design, name: str, links: Iterable[Link]) -> Design:
    """Return the design with these links, as plain entries, in its list of that name."""
    entry = plain_entry(given, name)
    return design | {name: [entry | {"from": u, "to": v} for u, v in links]}
