"""Write the page with every task and one of its items: `python -m graphgauge.gallery docs/gallery.md`."""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from graphgauge.building.asking import ask
from graphgauge.building.generating import generate
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError
from graphgauge.grading import grade
from graphgauge.loading.opening import open_catalog
from graphgauge.train.chats import reply_of

_OPENING = """# Gallery

Every task, with the shortest of its first few prompts in text, and a right answer. `make docs` writes this page.
`graphgauge show SUITE --task NAME` prints more, with the reasoning steps. So that this page holds no
[source data](data.md), the tasks on real histories are asked of a made-up one, and where a witness is a piece of
the data, the answer is another right one.
"""
_ANSWERS = "gallery_answers.json"
_CANDIDATES = 6


def gallery(catalog: Catalog, docs: Path) -> str:
    answers = json.loads((docs / _ANSWERS).read_text(encoding="utf-8"))
    suites = sorted(catalog.suites, key=lambda name: (-len(catalog.suites[name].tasks), name))
    homes = {task: suite for suite in reversed(suites) for task in catalog.suites[suite].tasks}
    own = {suite: [task for task in catalog.suites[suite].tasks if homes[task] == suite] for suite in suites}
    index = [f"- `{suite}`: " + ", ".join(f"[{t}](#{t})" for t in tasks) for suite, tasks in own.items() if tasks]
    sections = (_section(catalog, suite, task, answers) for suite, tasks in own.items() for task in tasks)
    return "\n".join([_OPENING, *index, "", *("\n".join(lines) for lines in sections)])


def _section(catalog: Catalog, suite: str, task: str, answers: Mapping[str, str]) -> Iterator[str]:
    row = _item(catalog, suite, task)
    reply = f"<answer>{answers[task]}</answer>" if task in answers else reply_of(row, steps=False)["content"]
    if not grade(row, reply).correct:
        raise GraphGaugeError(f"{_ANSWERS}: the answer to {task} is wrong. Write one to this:\n{row['prompt']}")
    users = ", ".join(f"`{name}`" for name, other in catalog.suites.items() if task in other.tasks)
    yield f"## {task}\n\n{catalog.tasks[task].definition.strip()} In {users}.\n"
    yield f"<details><summary>{row['id']}</summary>\n"
    yield f"````text\n{row['prompt']}\n````\n\n````text\n{reply}\n````\n\n</details>\n"


def _item(catalog: Catalog, suite: str, task: str) -> Mapping[str, Any]:
    spec = catalog.suites[suite]
    if spec.source and catalog.sources[spec.source].kind == "ego_networks":
        example = catalog.question(task).examples[0]
        return ask(task, example.to_json(), **example.args)
    splits = (generate(suite, split=s, tasks=task, limit=_CANDIDATES) for s in spec.splits if task in spec.tasks_of(s))
    rows = next(rows for rows in map(list, splits) if not rows[0]["image"])
    return min(rows, key=lambda row: len(row["prompt"]) + len(row["answer"]))


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(gallery(open_catalog(), Path(sys.argv[1]).parent), encoding="utf-8")
