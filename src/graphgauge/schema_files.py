"""Write the JSON Schemas of the specs and the stored formats: `python -m graphgauge.schema_files DIR`."""

import json
import sys
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, get_type_hints

from pydantic import BaseModel, TypeAdapter, create_model

from .core.item import Row
from .core.spec_kinds import SPEC_MODELS
from .release.manifest import Manifest
from .submissions.reply import Reply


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
    return {
        f"{name}.json": json.dumps(dialect | TypeAdapter(m).json_schema(), indent=2) + "\n"
        for name, m in models.items()
    }


if __name__ == "__main__":
    for file_name, text in schemas().items():
        Path(sys.argv[1], file_name).write_text(text, encoding="utf-8")
