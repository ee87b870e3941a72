"""The specs of design problems, whose answer is an object of lists that must meet rules."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, field_validator, model_validator

from .design_shapes import FieldType
from .specs import Model, Name, Phrase, Spec

#: The difficulty of the one instance that has a task's own `values`.
FIXED = "fixed"

Only = Literal["fixed", "varied"] | None
Steps = Annotated[list[Annotated[int, Field(ge=0)]], Field(min_length=2, max_length=3)]


class DesignField(Model):
    type: FieldType
    meaning: str = ""


class Ids(Model):
    prefix: Annotated[str, Field(pattern=r"^[A-Za-z_]+$")]
    first: Annotated[int, Field(ge=0)] = 0
    count: Annotated[int, Field(ge=1)] | Annotated[str, Field(pattern=r"^\$")]


class DesignList(Model):
    """A list of objects. One with `ids` gets the key `id`, and one with `joins` the keys `from` and `to`."""

    ids: Ids | None = None
    joins: Annotated[list[Name], Field(min_length=2, max_length=2)] | None = None
    """The lists whose ids are in `from` and in `to`."""
    fields: dict[Name, DesignField] = {}
    only: Only = None

    @field_validator("fields", mode="before", json_schema_input_type=dict[Name, FieldType | DesignField])
    @classmethod
    def _bare_types(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {name: {"type": field} if isinstance(field, str) else field for name, field in fields.items()}

    @property
    def types(self) -> dict[str, FieldType]:
        keys = [*(["id"] if self.ids else []), *(["from", "to"] if self.joins else [])]
        named: dict[str, FieldType] = dict.fromkeys(keys, "text")
        return named | {name: field.type for name, field in self.fields.items()}


class Rule(Model):
    """A constraint type and its parameters, in which `$name` stands for one of the task's `values`."""

    model_config = ConfigDict(extra="allow")

    type: Name
    category: Literal["structural", "logical", "attribute"] | None = None
    """In place of the type's own."""
    only: Only = None
    """Keep it to the fixed instance, or to the varied ones."""

    @property
    def params(self) -> dict[str, Any]:
        return self.model_extra or {}


class Goal(Model):
    """The number of a list's entries, or the sum of one of their fields."""

    of: Name
    field: Name | None = None


class DesignTaskSpec(Spec):
    """An open problem with many right answers. Its prompt is written from its lists and rules."""

    kind: Literal["design"]
    definition: str
    brief: Phrase
    """The first sentence of the prompt."""
    answer: Literal["design"] = "design"
    values: dict[Name, Any] = {}
    lists: dict[Name, DesignList] = Field(min_length=1)
    rules: list[Rule] = []
    minimize: dict[Name, Goal] = {}
    """Numbers that are reported, and fail nothing."""
    witness: dict[Name, list[dict[str, Any]]] | None = None
    """A design that meets the rules, to prove that they can be met."""
    designer: Name | None = None
    """In place of `witness`, a function that constructs one. It may set further values for a varied instance."""
    sizes: dict[Name, dict[Name, Steps]] = {}
    """For each difficulty of the varied instances, the values to draw: [lowest, highest], and perhaps a step."""

    @model_validator(mode="after")
    def _can_be_proved(self) -> Self:
        if (self.witness is None) == (self.designer is None):
            raise ValueError("give either a `witness` or a `designer`, to prove that the rules can be met")
        if self.sizes and not self.designer:
            raise ValueError("`sizes` needs a `designer`, since one witness does not fit them all")
        if any(low > high or step == [0] for size in self.sizes.values() for low, high, *step in size.values()):
            raise ValueError("a range in `sizes` is empty. Write it as [lowest, highest] or [lowest, highest, step]")
        return self

    def lists_in(self, difficulty: str) -> dict[str, DesignList]:
        return {name: listed for name, listed in self.lists.items() if _applies(listed.only, difficulty)}

    def rules_in(self, difficulty: str, values: Mapping[str, Any]) -> list[Rule]:
        """Those that the lists imply and then the task's own, with the values filled in."""
        lists = self.lists_in(difficulty)
        rules: list[dict[str, Any]] = [{"type": "has_lists", "lists": list(lists)}]
        for name, listed in lists.items():
            rules.append({"type": "has_fields", "of": name, "fields": listed.types})
            if ids := listed.ids:
                last = ids.first + filled(ids.count, values) - 1
                rules.append(
                    {"type": "has_ids", "of": name, "first": f"{ids.prefix}{ids.first}", "last": f"{ids.prefix}{last}"}
                )
            if listed.joins:
                rules.append({"type": "joins", "links": name, "sources": listed.joins[0], "targets": listed.joins[1]})
        rules += [filled(rule.model_dump(), values) for rule in self.rules if _applies(rule.only, difficulty)]
        return [Rule(**rule) for rule in rules]


def _applies(only: Only, difficulty: str) -> bool:
    return only is None or (only == FIXED) == (difficulty == FIXED)


def filled(given: Any, values: Mapping[str, Any]) -> Any:
    """Raises KeyError for a name that has no value."""
    if isinstance(given, dict):
        return {key: filled(part, values) for key, part in given.items()}
    if isinstance(given, list):
        return [filled(part, values) for part in given]
    return values[given[1:]] if isinstance(given, str) and given.startswith("$") else given
