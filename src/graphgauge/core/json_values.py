"""The types of JSON values, and the compact text in which rows store them."""

import json
from collections.abc import Mapping, Sequence
from typing import TypeAlias

Json: TypeAlias = bool | int | float | str | Sequence["Json"] | Mapping[str, "Json"] | None
JsonObject: TypeAlias = Mapping[str, Json]

#: Write a value as JSON without spaces or escapes for non-ASCII text. NaN and infinity raise `ValueError`.
to_json_text = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), allow_nan=False, check_circular=False).encode
