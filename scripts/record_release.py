"""Keep a built release's manifest and card: `python scripts/record_release.py RELEASE releases`."""

import json
import shutil
import sys
from pathlib import Path

from graphgauge.catalog.catalog import Catalog
from graphgauge.dataset.manifest import CARD, MANIFEST, read_manifest
from graphgauge.loading.opening import open_catalog


def record(catalog: Catalog, release: Path, releases: Path) -> None:
    """Copy a release's manifest and card to the folder of its version under `releases`.

    A baseline's answer is left out where it is a piece of source data, which is not ours to pass on.
    """
    manifest = read_manifest(release)
    content = manifest.model_dump()
    for suite in content["suites"].values():
        for split in suite["splits"].values():
            for task, task_record in split["tasks"].items():
                if _answers_are_source_data(catalog, task):
                    task_record["baseline"] |= {"answer": None, "reply": ""}
    folder = releases / manifest.graphgauge_version
    folder.mkdir(exist_ok=True)
    (folder / MANIFEST).write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
    shutil.copyfile(release / CARD, folder / CARD)


def _answers_are_source_data(catalog: Catalog, task: str) -> bool:
    """Tell whether a task has a source of its own that reads data files."""
    source = catalog.sources.get(getattr(catalog.tasks[task], "source", ""))
    return bool(getattr(source, "files", ()))


if __name__ == "__main__":
    record(open_catalog(), release=Path(sys.argv[1]), releases=Path(sys.argv[2]))
