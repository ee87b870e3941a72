"""Put a user's own file in the place of a source's data."""

import atexit
import hashlib
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import yaml

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError, unknown

from .opening import open_catalog

# The other samplers each read a fixed set of files.
_TAKE_ANY_FILE = ("molecules", "communities", "ego_networks", "files")


def with_own_data(catalog: Catalog, specs: Sequence[Path], plugins: Sequence[str], data: Sequence[str]) -> Catalog:
    """Each of `data` is `SOURCE=FILE`. They become specs, so workers and the release see them as they do any other."""
    if not data:
        return catalog
    sources = {name: s for name, s in catalog.sources.items() if getattr(s, "sampler", s.kind) in _TAKE_ANY_FILE}
    files: dict[str, list[dict[str, str]]] = {}
    for given in data:
        name, equals, file = given.partition("=")
        if not equals:
            raise GraphGaugeError(f"--data {given}: write it as SOURCE=FILE, such as zinc=molecules.smi.")
        if name not in sources:
            raise GraphGaugeError(f"--data {given}: {unknown('source that takes a file of yours', name, sources)}")
        path = Path(file).expanduser()
        try:
            digest = hashlib.sha256(path.read_bytes()).hexdigest()
        except OSError as error:
            raise GraphGaugeError(f"{path}: cannot be read ({error.strerror}). Give the path of a file.") from None
        files.setdefault(name, []).append({"path": str(path.resolve()), "sha256": digest})
    folder = Path(tempfile.mkdtemp(prefix="graphgauge-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    (folder / "sources").mkdir()
    for name, own in files.items():
        spec = sources[name].model_dump() | {"definition": "The builder's own data.", "files": own}
        (folder / "sources" / f"{name}.yaml").write_text(yaml.safe_dump(spec, sort_keys=False), encoding="utf-8")
    return open_catalog([*specs, folder], plugins)
