"""Write the JSON Schemas of the specs and the stored formats: `python -m graphgauge.schema_files DIR`."""

import json
import sys
from collections.abc import Iterator
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, get_type_hints

from pydantic import BaseModel, TypeAdapter, create_model

from graphgauge.catalog.design_shapes import entry_schema, exactly
from graphgauge.catalog.spec_kinds import SPEC_MODELS
from graphgauge.core.item import Row
from graphgauge.dataset.manifest import Manifest
from graphgauge.loading.opening import open_catalog
from graphgauge.score.submissions.reply import Reply


class Image(BaseModel):
    """A picture, as Hugging Face datasets stores it."""

    bytes: bytes | None
    path: str | None


def schemas() -> dict[str, str]:
    """The text of each file in `schemas/`."""
    columns: dict[str, Any] = {
        name: (Image | None if name.endswith("image") else kind, ...) for name, kind in get_type_hints(Row).items()
    }
    models: dict[str, Any] = {
        **{folder.removesuffix("s"): reduce(or_, kinds.values()) for folder, kinds in SPEC_MODELS.items()},
        "row": create_model("Row", __doc__=Row.__doc__, **columns),
        "submission": Reply,
        "manifest": Manifest,
    }
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    found = {name: TypeAdapter(model).json_schema() for name, model in models.items()} | dict(_designs())
    for schema in found.values():
        for part in (schema, *schema.get("$defs", {}).values()):
            if "extends" in part.get("properties", ()) and "required" in part:
                part |= {"if": {"required": ["extends"]}, "else": {"required": part.pop("required")}}
    return {f"{name}.json": json.dumps(dialect | schema, indent=2) + "\n" for name, schema in found.items()}


def _designs() -> Iterator[tuple[str, dict[str, Any]]]:
    """The shape of the answer to each built-in design problem."""
    for name, task in open_catalog().tasks.items():
        if task.kind == "design":
            lists = {key: {"type": "array", "items": entry_schema(own.types)} for key, own in task.lists.items()}
            always = [key for key, own in task.lists.items() if not own.only]
            yield f"design_{name}", {"description": task.definition} | exactly(lists) | {"required": always}


if __name__ == "__main__":
    for file_name, text in schemas().items():
        Path(sys.argv[1], file_name).write_text(text, encoding="utf-8")
