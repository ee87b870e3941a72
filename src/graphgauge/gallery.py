"""Write the page with every task and one of its items: `python -m graphgauge.gallery docs/gallery.md`."""

import sys
from collections.abc import Iterator
from pathlib import Path

from .building import generate
from .core.catalog import Catalog
from .loading import open_catalog
from .training.chats import reply_of

_OPENING = """# Gallery

Every task, with the shortest of its first few prompts in text, and a right answer. `make docs` writes this page.
`graphgauge show SUITE --task NAME` prints more, with the reasoning steps. The witnesses of `text2graph` and the
histories of `dygraphqa-real` come from [these data sets](data.md).
"""
_CANDIDATES = 6


def gallery(catalog: Catalog) -> str:
    suites = sorted(catalog.suites, key=lambda name: (name != "graphinstruct", name))
    homes = {task: suite for suite in reversed(suites) for task in catalog.suites[suite].tasks}
    own = {suite: [task for task in catalog.suites[suite].tasks if homes[task] == suite] for suite in suites}
    index = [f"- `{suite}`: " + ", ".join(f"[{t}](#{t})" for t in tasks) for suite, tasks in own.items() if tasks]
    sections = (_section(catalog, suite, task) for suite, tasks in own.items() for task in tasks)
    return "\n".join([_OPENING, *index, "", *("\n".join(lines) for lines in sections)])


def _section(catalog: Catalog, suite: str, task: str) -> Iterator[str]:
    spec = catalog.suites[suite]
    splits = (generate(suite, split=s, tasks=task, limit=_CANDIDATES) for s in spec.splits if task in spec.tasks_of(s))
    rows = next(rows for rows in map(list, splits) if not rows[0]["image"])
    row = min(rows, key=lambda row: len(row["prompt"]) + len(row["answer"]))
    users = ", ".join(f"`{name}`" for name, other in catalog.suites.items() if task in other.tasks)
    yield f"## {task}\n\n{catalog.tasks[task].definition.strip()} In {users}.\n"
    yield f"<details><summary>{row['id']}</summary>\n"
    yield f"````text\n{row['prompt']}\n````\n\n````text\n{reply_of(row, steps=False)['content']}\n````\n\n</details>\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(gallery(open_catalog()), encoding="utf-8")
