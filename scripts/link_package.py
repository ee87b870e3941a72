"""Show mypy the package as it is installed: `python scripts/link_package.py FOLDER`.

`builders/` and `verifiers/` lie beside `src/`, and are installed inside the package. So FOLDER/graphgauge gets a link
to each of them, and to everything in `src/graphgauge/`.
"""

import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def link_package(folder: Path) -> None:
    """Make FOLDER/graphgauge anew, as links to the parts of the package."""
    package = folder / "graphgauge"
    shutil.rmtree(package, ignore_errors=True)
    package.mkdir(parents=True)
    for part in [*(ROOT / "src/graphgauge").iterdir(), ROOT / "builders", ROOT / "verifiers"]:
        (package / part.name).symlink_to(part)


if __name__ == "__main__":
    link_package(Path(sys.argv[1]))
