"""Files to which each completion is appended as it arrives."""

import contextlib
import json
import shutil
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.output import locked_folder, write_file
from graphgauge.files.text import read_text
from graphgauge.verifiers.readers.extract.finish_reasons import is_a_fault

from .settings import Settings, differences, other_settings

RUN = "run.json"
RELEASE = "release"
#: A submission: the replies that are graded.
REPLIES = "replies.jsonl"
#: The completions on the way to them, such as a picture's description.
STEPS = "steps.jsonl"

Line = dict[str, Any]
#: An item's id, the sample, and the round of a reply or the name of a step.
Key = tuple[str, int, int | str]


@contextlib.contextmanager
def run_folder(out: Path, settings: Settings) -> Iterator[None]:
    """Hold a folder that is new, or was used with the same settings."""
    with locked_folder(out, RUN):
        new = settings.model_dump(mode="json")
        changed = differences(_stored_settings(out / RUN), new) if (out / RUN).exists() else []
        # Until something is answered there is nothing to mix up, so a mistyped model can be corrected.
        if changed and len(Journal(out)):
            raise other_settings(out, changed)
        if changed:
            shutil.rmtree(out / RELEASE, ignore_errors=True)
            (out / REPLIES).unlink(missing_ok=True)
        write_file(out / RUN, settings.model_dump_json(indent=2) + "\n")
        yield


def _stored_settings(path: Path) -> dict[str, Any]:
    try:
        return Settings.model_validate_json(read_text(path)).model_dump(mode="json")
    except ValueError:
        raise GraphGaugeError(
            f"{path}: it is damaged, or of a newer GraphGauge. Upgrade, or choose another --out."
        ) from None


class Journal:
    """Only the places of the lines are held in memory. A failed request is written, but does not count as done."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.tokens: Counter[str] = Counter(prompt=0, completion=0)
        self.failures: dict[tuple[str, int], str] = {}
        self._places: dict[Key, int] = {}
        for name in (STEPS, REPLIES):
            self._load(folder / name)

    def __len__(self) -> int:
        return len(self._places)

    def _load(self, path: Path) -> None:
        if not path.exists():
            return
        with path.open("r+b") as file:
            start = 0
            for number, text in enumerate(file, 1):
                if not text.endswith(b"\n"):
                    # The run was killed in the middle of this line.
                    file.truncate(start)
                    return
                try:
                    self._note(json.loads(text), start) if text.strip() else None
                except (ValueError, KeyError, TypeError, AttributeError):
                    raise GraphGaugeError(
                        f"{path}:{number}: this line is damaged. Delete it, and it is asked again."
                    ) from None
                start += len(text)

    def _note(self, line: Mapping[str, Any], start: int) -> None:
        for kind in self.tokens:
            self.tokens[kind] += line.get(f"{kind}_tokens", 0)
        if is_a_fault(line["finish_reason"]):
            self.failures[line["id"], line["sample"]] = line.get("error", "")
        else:
            self.failures.pop((line["id"], line["sample"]), None)
            self._places[line["id"], line["sample"], line.get("step") or line["round"]] = start

    def get(self, key: Key) -> Line | None:
        if key not in self._places:
            return None
        with (self.folder / (STEPS if isinstance(key[2], str) else REPLIES)).open("rb") as file:
            file.seek(self._places[key])
            return dict(json.loads(file.readline()))

    def add(self, key: Key, fields: Mapping[str, Any]) -> Line:
        is_step = isinstance(key[2], str)
        line = {"id": key[0], "sample": key[1], "step" if is_step else "round": key[2], **fields}
        with (self.folder / (STEPS if is_step else REPLIES)).open("ab") as file:
            start = file.tell()
            file.write(json.dumps(line).encode() + b"\n")
        self._note(line, start)
        return line
