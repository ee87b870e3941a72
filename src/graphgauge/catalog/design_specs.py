"""The specs of design problems, whose answer is an object of lists that must meet rules."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, JsonValue, field_validator, model_validator

from graphgauge.core.item import Arguments
from graphgauge.core.json_values import Json, JsonObject

from .design_shapes import FieldType
from .spec_base import Model, Name, Phrase, Spec, YamlValue, expand_bare_types

#: The difficulty of the one instance that has a task's own `values`.
FIXED = "fixed"

#: The instances to which a list or a rule is kept. None is all of them.
Only = Literal["fixed", "varied"] | None
#: [lowest, highest], and perhaps a step.
SteppedRange = Annotated[list[Annotated[int, Field(ge=0)]], Field(min_length=2, max_length=3)]

#: The parameters of a rule that name a list, and those that name a field of one of those lists.
LIST_PARAMETERS = ("of", "nodes", "links", "sources", "targets", "one", "other")
FIELD_PARAMETERS = ("field", "by", "per", "limit")
#: What a rule's own sentence may put in its own words, as "influences" does. Any other parameter needs a slot.
NAMING_PARAMETERS = (*LIST_PARAMETERS, *FIELD_PARAMETERS, "direction")
#: In a rule's own sentence, the ending that is left out after the number 1.
PLURAL_ENDING = "(s)"
#: In the sentence on a list's ids, the slot for them all, as in "V1 to V7" or "V1 and V2".
ID_RANGE_SLOT = "range"


class DesignField(Model):
    """A field that every entry of a list has. The prompt explains it with its `meaning`."""

    type: FieldType
    meaning: str = ""


class Ids(Model):
    """The ids of a list's entries: a prefix, and `count` numbers from `first` on. The count may be a `$name`."""

    prefix: Annotated[str, Field(pattern=r"^[A-Za-z_]+$")]
    first: Annotated[int, Field(ge=0)] = 0
    count: Annotated[int, Field(ge=1)] | Annotated[str, Field(pattern=r"^\$")]


class ListWording(Model):
    """The task's own sentences for the rules that a list implies. See a rule's `says`."""

    ids: Phrase | None = None
    """With the slots `first` and `last`, or with `range`, which gives "V1 to V7" or "V1 and V2"."""
    fields: Phrase | None = None
    """With the slot `fields`."""
    joins: Phrase | None = None


class DesignList(Model):
    """A list of objects. One with `ids` gets the key `id`, and one with `joins` the keys `from` and `to`."""

    ids: Ids | None = None
    joins: Annotated[list[Name], Field(min_length=2, max_length=2)] | None = None
    """The lists whose ids are in `from` and in `to`."""
    fields: dict[Name, DesignField] = {}
    only: Only = None
    brief: Phrase | None = None
    """What is added to the task's `brief` where a design has this list."""
    says: ListWording = ListWording()

    @field_validator("fields", mode="before", json_schema_input_type=dict[Name, FieldType | DesignField])
    @classmethod
    def _allow_bare_types(cls, fields: JsonValue) -> JsonValue:
        return expand_bare_types(fields)

    @property
    def types(self) -> dict[str, FieldType]:
        """Return the type of each key that an entry must have: first `id`, `from` and `to` if it has them."""
        types: dict[str, FieldType] = {}
        if self.ids:
            types["id"] = "text"
        if self.joins:
            types["from"] = "text"
            types["to"] = "text"
        return types | {name: field.type for name, field in self.fields.items()}


class Rule(Model):
    """A constraint type and its parameters, in which `$name` stands for one of the task's `values`."""

    model_config = ConfigDict(extra="allow")

    type: Name
    category: Literal["structural", "logical", "attribute"] | None = None
    """In place of the type's own."""
    only: Only = None
    """Keep it to the fixed instance, or to the varied ones."""
    says: Phrase | None = None
    """The rule in the task's own words, in place of its type's statement.

    It has a slot for each parameter that names no list, field or direction, or else for each `$name` inside that
    parameter. `(s)` is a plural ending that the number 1 leaves out.
    """
    each: Phrase = "{{ value }}"
    """How `says` writes each part of a list or map: with the slots `key` and `value`, or `start` and `end` for a pair.

    It holds no comma and no "and", which part one from the next.
    """
    bulleted: bool = False
    """Whether the parts stand on lines of their own. `says` must then end with a colon, their slot and a full stop."""
    continues: bool = False
    """Whether `says` goes on the line of the rule before."""
    said_above: bool = False
    """Whether the last `says` before this rule states it too. That sentence has the slots that both need."""
    in_words: dict[Annotated[str, Field(pattern=r"^[a-z]+$")], int] = {}
    """The words that `says` has in place of numbers, such as {twice: 2} or {positive: 0}."""
    in_thousands: bool = False
    """Whether the rule's numbers count thousands, which `says` writes out: 1.5 as 1,500."""

    @property
    def params(self) -> Arguments:
        """Return the constraint's parameters, which are all the rule's other keys."""
        return self.model_extra or {}


class Goal(Model):
    """The number of a list's entries, or the sum of one of their fields."""

    of: Name
    field: Name | None = None
    says: Phrase | None = None
    """How the prompt asks to keep it low."""


class DesignTaskSpec(Spec):
    """An open problem with many right answers. Its prompt is written from its lists and rules."""

    kind: Literal["design"]
    definition: str
    brief: Phrase
    """The first paragraph of the prompt."""
    layout: Phrase | None = None
    """A sentence with the slot `lists`. It opens a paragraph on the lists and their fields, after the rules."""
    answer: Literal["design"] = "design"
    shortcuts: list[Name] = []
    """Cheap policies that do not solve the problem. The best one's score is shown beside a model's."""
    defeats: Literal["all"] | None = None
    """With `all`, a varied instance that one of the `shortcuts` passes is drawn again."""
    values: dict[Name, YamlValue] = {}
    """What each `$name` stands for. A varied instance draws some of them anew."""
    lists: dict[Name, DesignList] = Field(min_length=1)
    rules: list[Rule] = []
    minimize: dict[Name, Goal] = {}
    """Numbers that are reported, and fail nothing."""
    witness: dict[Name, list[dict[str, YamlValue]]] | None = None
    """A design that meets the rules, to prove that they can be met."""
    designer: Name | None = None
    """In place of `witness`, a function that constructs one. It may set further values for a varied instance."""
    sizes: dict[Name, dict[Name, SteppedRange]] = {}
    """For each difficulty of the varied instances, the values to draw: [lowest, highest], and perhaps a step."""

    @model_validator(mode="after")
    def _can_be_proved(self) -> Self:
        if (self.witness is None) == (self.designer is None):
            raise ValueError("give either a `witness` or a `designer`, to prove that the rules can be met")
        if self.sizes and not self.designer:
            raise ValueError("`sizes` needs a `designer`, since one witness does not fit them all")
        ranges = [steps for size in self.sizes.values() for steps in size.values()]
        if any(lowest > highest or step == [0] for lowest, highest, *step in ranges):
            raise ValueError("a range in `sizes` is empty. Write it as [lowest, highest] or [lowest, highest, step]")
        return self

    def lists_in(self, difficulty: str) -> dict[str, DesignList]:
        """Return, by name, the lists that a design of this difficulty must have."""
        return {name: listed for name, listed in self.lists.items() if _applies(listed.only, difficulty)}

    def rules_in(self, difficulty: str, values: Arguments) -> list[Rule]:
        """List the rules of an instance: those that its lists imply, and then the task's own.

        Each `$name` is replaced by its entry in `values`. One that has none raises `KeyError`.
        """
        rules = self.rule_templates(difficulty, values)
        return [Rule.model_validate(substitute_values(rule.model_dump(), values)) for rule in rules]

    def rule_templates(self, difficulty: str, values: Arguments) -> list[Rule]:
        """List the same rules as `rules_in`, with each `$name` of the task's own rules left as it is."""
        lists = self.lists_in(difficulty)
        implied: list[Json] = [
            {"type": "has_lists", "lists": list(lists), "says": self.layout, "each": "`{{ value }}`"}
        ]
        for name, listed in lists.items():
            implied += _implied_rules(name, listed, values)
        own = [rule for rule in self.rules if _applies(rule.only, difficulty)]
        return [*map(Rule.model_validate, implied), *own]


def _applies(only: Only, difficulty: str) -> bool:
    """Tell whether a list or rule with this `only` is part of the instances of a difficulty."""
    if only is None:
        return True
    instance = "fixed" if difficulty == FIXED else "varied"
    return only == instance


def _implied_rules(name: str, listed: DesignList, values: Arguments) -> Iterator[Json]:
    """Yield the rules that follow from a list's declaration: its fields, its ids, and which lists it joins."""
    says = listed.says
    each_field = "`{{ key }}` ({{ value }})"
    yield {"type": "has_fields", "of": name, "fields": listed.types, "says": says.fields, "each": each_field}
    if ids := listed.ids:
        count = values[ids.count.removeprefix("$")] if isinstance(ids.count, str) else ids.count
        last = ids.first + count - 1
        ends = {"first": f"{ids.prefix}{ids.first}", "last": f"{ids.prefix}{last}"}
        yield {"type": "has_ids", "of": name, **ends, "says": says.ids, "continues": True}
    if listed.joins:
        sources, targets = listed.joins
        ends = {"sources": sources, "targets": targets}
        yield {"type": "joins", "links": name, **ends, "says": says.joins, "continues": True}


def substitute_values(given: Json, values: JsonObject) -> Json:
    """Return a copy with each `$name`, at any depth, replaced by its value. One that has none raises `KeyError`."""
    if isinstance(given, dict):
        return {key: substitute_values(part, values) for key, part in given.items()}
    if isinstance(given, list):
        return [substitute_values(part, values) for part in given]
    if isinstance(given, str) and given.startswith("$"):
        return values[given.removeprefix("$")]
    return given


def value_names(given: Json) -> list[str]:
    """List each `$name` in a parameter, at any depth, without its `$`."""
    if isinstance(given, dict | list):
        parts = given.values() if isinstance(given, dict) else given
        return [name for part in parts for name in value_names(part)]
    return [given.removeprefix("$")] if isinstance(given, str) and given.startswith("$") else []
