"""The journal of a run: files to which each completion is appended as it arrives, so that none is paid for twice."""

import json
from collections import Counter
from pathlib import Path
from typing import NamedTuple, NotRequired, TypedDict

from graphgauge.core.errors import GraphGaugeError
from graphgauge.verifiers.readers.extract.finish_reasons import is_a_fault

from .messages import Completion
from .settings import Settings

#: A submission: the replies that are graded.
REPLIES = "replies.jsonl"
#: The completions on the way to them, such as a picture's description.
STEPS = "steps.jsonl"


class JournalKey(NamedTuple):
    """Names one completion in a conversation: a step by its name, or else a graded reply by its round."""

    item_id: str
    sample: int
    round: int = 0
    step: str | None = None


class _Line(TypedDict):
    """One line of either file. It has a `round` in `REPLIES`, and a `step` in `STEPS`."""

    id: str
    sample: int
    round: NotRequired[int]
    step: NotRequired[str]
    model: NotRequired[str]
    strategy: NotRequired[str]
    response: NotRequired[str | None]
    finish_reason: NotRequired[str | None]
    prompt_tokens: NotRequired[int]
    completion_tokens: NotRequired[int]
    error: NotRequired[str]


class Journal:
    """The completions in a run's folder. Only their offsets in the files are kept in memory.

    A failed request is written too, but does not count as done, so a resumed run makes it again.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        #: The tokens used so far.
        self.tokens: Counter[str] = Counter(prompt=0, completion=0)
        #: The cause of each failure that has not been made good, by item id and sample.
        self.failures: dict[tuple[str, int], str] = {}
        self._offsets: dict[JournalKey, int] = {}
        self._failed_keys: set[JournalKey] = set()
        for name in (STEPS, REPLIES):
            self._load(folder / name)

    def __len__(self) -> int:
        """Count the completions, without the failures."""
        return len(self._offsets)

    def get(self, key: JournalKey) -> Completion | None:
        """Return the text and finish reason that were written under a key, or None if that request is still to make."""
        if key not in self._offsets:
            return None
        with self._file_of(key).open("rb") as file:
            file.seek(self._offsets[key])
            line: _Line = json.loads(file.readline())
        return Completion(line.get("response"), line["finish_reason"])

    def answered_ids(self) -> set[str]:
        """Return the ids of the items that have any completion."""
        return {key.item_id for key in self._offsets}

    def last_reply(self, item_id: str, sample: int) -> Completion | None:
        """Return the reply of a sample that is scored, or its failure, or None if nothing has come of it."""
        if (item_id, sample) in self.failures:
            return Completion(None, "error", error=self.failures[item_id, sample])
        rounds = 0
        while JournalKey(item_id, sample, round=rounds) in self._offsets:
            rounds += 1
        return self.get(JournalKey(item_id, sample, round=rounds - 1))

    def has_failed(self, key: JournalKey) -> bool:
        """Tell whether a failure was ever written under the key of a round."""
        return key in self._failed_keys

    def add(self, key: JournalKey, settings: Settings, completion: Completion, count_tokens: bool = True) -> None:
        """Append a completion, labelled with the run's model and strategy, and with its tokens if they count."""
        line = _Line(id=key.item_id, sample=key.sample)
        if key.step:
            line["step"] = key.step
        else:
            line["round"] = key.round
        line["model"] = settings.model
        line["strategy"] = settings.strategy
        line["response"] = completion.response
        line["finish_reason"] = completion.finish_reason
        if count_tokens:
            line["prompt_tokens"] = completion.prompt_tokens
            line["completion_tokens"] = completion.completion_tokens
        if completion.error:
            line["error"] = completion.error
        with self._file_of(key).open("ab") as file:
            offset = file.tell()
            file.write(json.dumps(line).encode() + b"\n")
        self._index(line, offset)

    def _file_of(self, key: JournalKey) -> Path:
        """Return the file that holds a key's line: that of the steps, or that of the graded replies."""
        return self.folder / (STEPS if key.step else REPLIES)

    def _load(self, path: Path) -> None:
        """Index the lines that earlier runs wrote to a file, and cut off a last line that is not whole."""
        if not path.exists():
            return
        with path.open("r+b") as file:
            offset = 0
            for number, text in enumerate(file, 1):
                if not text.endswith(b"\n"):
                    # The run was killed in the middle of this line.
                    file.truncate(offset)
                    return
                try:
                    if text.strip():
                        self._index(json.loads(text), offset)
                except (ValueError, KeyError, TypeError, AttributeError):
                    raise GraphGaugeError(
                        f"{path}:{number}: this line is damaged. Delete it, and it is asked again."
                    ) from None
                offset += len(text)

    def _index(self, line: _Line, offset: int) -> None:
        """Count a line's tokens, and remember either where in its file it starts or that its request failed."""
        self.tokens["prompt"] += line.get("prompt_tokens", 0)
        self.tokens["completion"] += line.get("completion_tokens", 0)
        conversation = (line["id"], line["sample"])
        if is_a_fault(line["finish_reason"]):
            self.failures[conversation] = line.get("error", "")
            self._failed_keys.add(JournalKey(*conversation, round=line.get("round", 0)))
            return
        self.failures.pop(conversation, None)
        if line.get("step"):
            self._offsets[JournalKey(*conversation, step=line["step"])] = offset
        else:
            self._offsets[JournalKey(*conversation, round=line["round"])] = offset
