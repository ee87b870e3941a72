"""Keep a release's manifest and card: python -m graphgauge.release.recording RELEASE releases."""

import json
import shutil
import sys
from pathlib import Path

from graphgauge.catalog.catalog import Catalog
from graphgauge.dataset.manifest import CARD, MANIFEST, read_manifest
from graphgauge.loading.opening import open_catalog


def record(catalog: Catalog, release: Path, releases: Path) -> None:
    """A baseline's answer is left out where it is a piece of source data, which is not ours to pass on."""
    manifest = read_manifest(release)
    stored = manifest.model_dump()
    for suite, split, held in manifest.splits():
        for task in held.tasks:
            if getattr(catalog.sources.get(getattr(catalog.tasks[task], "source", "")), "files", ()):
                stored["suites"][suite]["splits"][split]["tasks"][task]["baseline"] |= {"answer": None, "reply": ""}
    (folder := releases / manifest.graphgauge_version).mkdir(exist_ok=True)
    (folder / MANIFEST).write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")
    shutil.copyfile(release / CARD, folder / CARD)


if __name__ == "__main__":
    record(open_catalog(), *map(Path, sys.argv[1:]))
