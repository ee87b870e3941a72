"""The keys: what the rows, the columns and the filter of a view can name. Each gives a text for a row of `graded`."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.core.item import UNSTATED_VARIANT
from graphgauge.core.verdict import STATUSES

#: What has one value of a key: an item, an entrant, a round of feedback, a reply, or one constraint of an item.
Level = Literal["item", "entrant", "round", "reply", "check"]
#: The keys that `eval` has an option of the same name for.
SELECTORS = ("skill", "split", "task", "difficulty")


class Key(NamedTuple):
    """One way to tell results apart. A row for which `sql` gives null is left out of a view that has the key."""

    name: str
    title: str
    sql: str
    level: Level = "item"
    numeric: bool = False
    #: The values that come first, in this order. The others follow by their numbers and letters.
    order: tuple[str, ...] = ()
    #: The SQL of another name by which a filter or a group may give a value.
    alias_sql: str = ""
    #: Whether `sql` reads a column of `item_details`, which is slow to make.
    needs_details: bool = False
    #: Whether it is an entry of a row's `variant`, which `--variant` chooses by.
    of_variant: bool = False

    @property
    def is_chosen_by_a_run(self) -> bool:
        """Whether the options of `eval` choose its values, so that another run may give one that the results lack."""
        return self.name in SELECTORS or self.name == "suite" or self.of_variant or self.level in ("entrant", "round")


# One library call solves some tasks, so replies in code are never pooled with a task's others.
_TASK = "CASE WHEN (variant ->> 'reply_style') = 'code' THEN task || '/code' ELSE task END"
# The size that was asked for, where there is one, since a graph may have a few nodes more or fewer.
_NODES = """coalesce(
    TRY_CAST(regexp_extract(difficulty, '^nodes_([0-9]+)$', 1) AS BIGINT),
    TRY_CAST(variant ->> 'nodes' AS BIGINT),
    num_nodes
)"""
_DIFFICULTIES = ("tiny", "mini", "small", "easy", "medium", "hard", "large", "huge")


def variant_key(name: str, title: str = "", numeric: bool = False) -> Key:
    """Return the key for one entry of a row's `variant`. The name is an identifier, so it can stand in SQL."""
    if not name.isidentifier():
        raise GraphGaugeError(f"{name!r} cannot be a key. Use letters, digits and underscores.")
    sql = f"(variant ->> '{name}')"
    if name in UNSTATED_VARIANT:
        sql = f"coalesce({sql}, '{UNSTATED_VARIANT[name]}')"
    return Key(name, title or name.replace("_", " ").capitalize(), sql, numeric=numeric, of_variant=True)


KEYS = {
    key.name: key
    for key in (
        Key("model", "Model", "label", "entrant", alias_sql="model"),
        Key("strategy", "Strategy", "entrant_strategy", "entrant", order=("direct",)),
        Key("suite", "Suite", "suite_label", alias_sql="suite"),
        Key("split", "Split", "split", alias_sql="suite || '/' || split"),
        Key("task", "Task", _TASK, alias_sql=f"suite || '/' || {_TASK}"),
        Key("skill", "Skill", "skill"),
        Key("difficulty", "Difficulty", "difficulty", order=_DIFFICULTIES),
        Key("nodes", "Nodes", _NODES, numeric=True),
        Key("size", "Nodes (rounded up)", f"(2 ** ceil(log2(greatest({_NODES}, 1))))::BIGINT", numeric=True),
        Key("answer_type", "Answer type", "answer_type"),
        Key("constraint_count", "Constraints stated", "constraint_count", numeric=True, needs_details=True),
        Key("constraint_category", "Constraint category", "check_category", "check"),
        Key("constraint_type", "Constraint type", "check_type", "check"),
        Key("round", "Round", "after_round", "round", numeric=True),
        Key("status", "Status", "status", "reply", order=STATUSES),
        Key("error_kind", "Kind of error", "error_kind", "reply"),
        variant_key("encoding"),
        variant_key("labels", "Node names"),
        variant_key("edge_order"),
        variant_key("prompt_style"),
        variant_key("reply_style"),
        variant_key("problem"),
        variant_key("network"),
        variant_key("shape"),
        variant_key("density", numeric=True),
        variant_key("event_kind", "Kind of event"),
        variant_key("event_count", "Events", numeric=True),
    )
}
#: For each key that few items have, a suite or a set that has it.
SUITE_WITH_KEY = {
    "skill": "gauge",
    "problem": "visiongraph",
    "network": "networks",
    "reply_style": "text2graph",
    **dict.fromkeys(("shape", "event_kind", "event_count", "error_kind"), "dygraphqa-synth"),
}
#: It stands for `skill` where all the results are of one set, and otherwise for `suite`.
PART_KEY = "part"


def find_key(name: str, variant_keys: Collection[str] = (), others: Collection[str] = ()) -> Key:
    """Return one of our keys, or one of these further keys of variants. A refusal also offers the `others`."""
    if name in KEYS:
        return KEYS[name]
    if name in variant_keys:
        return variant_key(name)
    raise GraphGaugeError(unknown("key", name, {*KEYS, *variant_keys, *others}))
