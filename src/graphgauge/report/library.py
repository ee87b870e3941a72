"""Supply the plotting library's JavaScript, which the report holds so that it loads nothing."""

import contextlib
from functools import cache
from importlib.metadata import version

from graphgauge.builders.sources.data_files import cache_folder
from graphgauge.files.atomic import write_atomically


@cache
def plotting_library() -> str:
    """Return Vega, Vega-Lite and Vega-Embed as one script, which defines `vegaEmbed`.

    Bundling them takes longer than the rest of a small report, so the script is kept in the cache folder.
    """
    path = cache_folder() / "report" / f"vl-convert-{version('vl-convert-python')}.js"
    with contextlib.suppress(OSError):
        return path.read_text(encoding="utf-8")

    import vl_convert

    script = vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;")
    with contextlib.suppress(OSError):
        write_atomically(path, script.encode())
    return script
