"""Write the JSON Schemas of the specs and the stored formats: `python scripts/write_schemas.py schemas`."""

import json
import sys
from functools import reduce
from operator import or_
from pathlib import Path
from typing import get_type_hints

from pydantic import BaseModel, TypeAdapter, create_model
from pydantic.json_schema import JsonSchemaValue

from graphgauge.catalog.design_shapes import entry_schema, object_schema
from graphgauge.catalog.spec_kinds import SPEC_MODELS
from graphgauge.core.item import Row
from graphgauge.dataset.manifest import Manifest
from graphgauge.loading.opening import open_catalog
from graphgauge.score.submissions.reply import Reply

_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}


class Image(BaseModel):
    """A picture, as Hugging Face datasets stores it."""

    bytes: bytes | None
    path: str | None


def schemas() -> dict[str, str]:
    """Return the text of each file in `schemas/`, by its name."""
    by_name = {
        **_spec_schemas(),
        "row": _row_schema(),
        "submission": Reply.model_json_schema(),
        "manifest": Manifest.model_json_schema(),
        **_design_schemas(),
    }
    return {f"{name}.json": json.dumps(_DIALECT | schema, indent=2) + "\n" for name, schema in by_name.items()}


def _spec_schemas() -> dict[str, JsonSchemaValue]:
    """Return the schema for each folder of specs, by the folder's name in the singular."""
    by_name = {}
    for folder, models_by_kind in SPEC_MODELS.items():
        union_of_models = reduce(or_, models_by_kind.values())
        schema = TypeAdapter(union_of_models).json_schema()
        for part in (schema, *schema.get("$defs", {}).values()):
            _require_nothing_beside_extends(part)
        by_name[folder.removesuffix("s")] = schema
    return by_name


def _require_nothing_beside_extends(schema: JsonSchemaValue) -> None:
    """Change a spec's schema so that a spec with `extends`, which inherits its keys, may leave out required ones."""
    if "extends" in schema.get("properties", ()) and "required" in schema:
        schema["if"] = {"required": ["extends"]}
        schema["else"] = {"required": schema.pop("required")}


def _row_schema() -> JsonSchemaValue:
    """Return the schema of a stored row, in which every column is required."""
    columns = get_type_hints(Row)
    for name, column_type in columns.items():
        # To pydantic, `...` means that there is no default.
        columns[name] = (Image | None if name.endswith("image") else column_type, ...)
    model: type[BaseModel] = create_model("Row", __doc__=Row.__doc__, **columns)
    return model.model_json_schema()


def _design_schemas() -> dict[str, JsonSchemaValue]:
    """Return the schema of the answer to each built-in design problem, by the name `design_TASK`."""
    by_name = {}
    for name, task in open_catalog().tasks.items():
        if task.kind == "design":
            lists = {key: {"type": "array", "items": entry_schema(spec.types)} for key, spec in task.lists.items()}
            required = [key for key, spec in task.lists.items() if not spec.only]
            by_name[f"design_{name}"] = {"description": task.definition, **object_schema(lists), "required": required}
    return by_name


if __name__ == "__main__":
    for file_name, text in schemas().items():
        Path(sys.argv[1], file_name).write_text(text, encoding="utf-8")
