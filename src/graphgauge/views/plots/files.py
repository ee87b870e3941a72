"""Draw a spec as SVG, PDF or PNG. Nothing is loaded from a network, and no font of the system is needed."""

import re
from pathlib import Path

import vl_convert

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.json_values import JsonObject

from .looks import theme

SUFFIXES = (".svg", ".pdf", ".png")
_PNG_SCALE = 2
_GRADIENT = re.compile(r'(<[^<>]* (?:id="|fill="url\(#)gradient_)([0-9]+)')


def check_suffix(out: Path) -> None:
    """Refuse a file whose name does not say which format it is to have."""
    if out.suffix.lower() not in SUFFIXES:
        raise GraphGaugeError(f"{out}: a plot is SVG, PDF or PNG. Give --out a name that ends in .svg, .pdf or .png.")


def to_svg(spec: JsonObject) -> str:
    """Draw a spec on white, as the text of an SVG file. One spec always gives the same text."""
    svg = vl_convert.vegalite_to_svg({**spec, "config": theme("light")}, allowed_base_urls=[])
    # Vega numbers its gradients through the whole process, so a plot's bytes would depend on those drawn before it.
    first = min((int(number) for _, number in _GRADIENT.findall(svg)), default=0)
    return _GRADIENT.sub(lambda match: f"{match[1]}{int(match[2]) - first}", svg)


def file_content(spec: JsonObject, out: Path) -> bytes:
    """Draw a spec in the format that a file's suffix names."""
    check_suffix(out)
    svg = to_svg(spec)
    if out.suffix.lower() == ".pdf":
        return vl_convert.svg_to_pdf(svg)
    if out.suffix.lower() == ".png":
        return vl_convert.svg_to_png(svg, scale=_PNG_SCALE)
    return svg.encode()
