"""How plots look: the colour, shape and dash of each series, and the two themes."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from graphgauge.core.json_values import JsonObject

from .chart import Reference

#: Twelve colours that stay apart on white and on a dark page, also for a reader who confuses red and green.
PALETTE = (
    *("#296ce8", "#f1a911", "#229275", "#a50f4d", "#a083ff", "#9f5800"),
    *("#36c5f5", "#ed5cb0", "#9b49b0", "#17d184", "#155c78", "#f65f11"),
)
FONT_SIZE = 11
TITLE_FONT_SIZE = 14
LINE_HEIGHT = 13
#: The blank margin round a plot, and the gap between its panels.
PADDING = 8
SPACING = 22

# vl-convert carries Liberation Sans within it. The others have the same widths, for a browser that lacks it.
_FONT = "Liberation Sans, Arial, Helvetica, sans-serif"

# A shape of our own is an SVG path in the square from -1 to 1.
_STAR = "M0,-1.3L.35,-.45L1.25,-.4L.55,.2L.78,1.05L0,.58L-.78,1.05L-.55,.2L-1.25,-.4L-.35,-.45Z"
_SALTIRE = "M-1,-.55L-.55,-1L0,-.45L.55,-1L1,-.55L.45,0L1,.55L.55,1L0,.45L-.55,1L-1,.55L-.45,0Z"
_HOURGLASS = "M-1,-1H1L.2,0L1,1H-1L-.2,0Z"
_BOW_TIE = "M-1,-1V1L0,.2L1,1V-1L0,-.2Z"
_SHAPES = (
    *("circle", "square", "triangle-up", "diamond", "cross", "triangle-down"),
    *(_STAR, _SALTIRE, "triangle-right", _HOURGLASS, "triangle-left", _BOW_TIE),
)
_DASHES = ((1, 0), (9, 3), (9, 2, 2, 2))


class Look(NamedTuple):
    """What tells one series from the others."""

    colour: str
    shape: str
    #: The lengths of a line's strokes and gaps, in turn.
    dash: tuple[int, ...]


# A reference's shape is a piece of its line, for the legend. One that is drawn as a model has a plain shape.
_REFERENCE_LOOKS: dict[Reference, Look] = {
    "baseline": Look("#939aa4", "M-1.6,-.2h3.2v.4h-3.2Z", (1, 0)),
    "shortcut": Look("#606873", "M-1.6,-.2h.7v.4h-.7ZM-.35,-.2h.7v.4h-.7ZM.9,-.2h.7v.4h-.7Z", (3, 2)),
}
_PLAIN_SHAPES: dict[Reference, str] = {"baseline": "circle", "shortcut": "diamond"}
#: The references, by the name that each has as a model and as a metric.
REFERENCES: dict[str, Reference] = {reference: reference for reference in _REFERENCE_LOOKS}


def model_looks(shown: Sequence[str], models: Collection[str] = ()) -> list[int | Reference]:
    """Return the look of each model that a plot shows, by its place in the alphabet among all the results' `models`.

    If two would then share a colour though the plot has colours to spare, only the models that are shown count.
    """
    numbered = set(shown) - REFERENCES.keys()
    names = [*sorted(set(models) - REFERENCES.keys()), *sorted(numbered - set(models))]
    colours = {names.index(name) % len(PALETTE) for name in numbered}
    if len(colours) < len(numbered) <= len(PALETTE):
        names = sorted(numbered)
    return [REFERENCES[name] if name in REFERENCES else names.index(name) for name in shown]


def look_of(look: int | Reference, is_reference: bool = False) -> Look:
    """Return a series' look. Past twelve the colours come round again with other shapes, so 144 looks differ."""
    if isinstance(look, str):
        return _REFERENCE_LOOKS[look] if is_reference else _REFERENCE_LOOKS[look]._replace(shape=_PLAIN_SHAPES[look])
    lap, place = divmod(look, len(PALETTE))
    dash = _DASHES[(place * len(_DASHES) // len(PALETTE) + lap) % len(_DASHES)]
    return Look(PALETTE[place], _SHAPES[(place + lap) % len(_SHAPES)], dash)


class _Inks(NamedTuple):
    """The colours of a theme."""

    page: str
    text: str
    faint_text: str
    axis: str
    grid: str


_INKS = {
    "light": _Inks(page="#ffffff", text="#1b1f24", faint_text="#57606a", axis="#8c959f", grid="#e4e8ec"),
    "dark": _Inks(page="#0d1117", text="#e6edf3", faint_text="#9da7b1", axis="#6e7681", grid="#2a3038"),
}


def theme(name: Literal["light", "dark"]) -> JsonObject:
    """Return the Vega-Lite config with which every spec is drawn. The two themes differ only in their colours."""
    inks = _INKS[name]
    guide: JsonObject = {
        "labelColor": inks.text,
        "labelFontSize": FONT_SIZE,
        "labelLimit": 0,
        "titleColor": inks.text,
        "titleFontSize": FONT_SIZE,
        "titleLimit": 0,
        "titleLineHeight": LINE_HEIGHT,
    }
    return {
        "background": inks.page,
        "font": _FONT,
        "padding": PADDING,
        "view": {"stroke": None},
        # A figure that is missing keeps its place on the axis, and breaks its line.
        "mark": {"invalid": "break-paths-show-domains"},
        "text": {"color": inks.text, "fontSize": FONT_SIZE - 1},
        "rule": {"color": inks.text},
        "style": {
            "halo": {"color": inks.page, "strokeWidth": 3.2},
            "parted": {"stroke": inks.page, "strokeWidth": 1},
        },
        "axis": {
            **guide,
            "labelLineHeight": LINE_HEIGHT,
            "titleFontWeight": "normal",
            "titlePadding": 6,
            "domainColor": inks.axis,
            "tickColor": inks.axis,
            "gridColor": inks.grid,
        },
        "legend": {
            **guide,
            "orient": "bottom",
            "columnPadding": 14,
            "rowPadding": 4,
            "offset": 14,
            "titleAnchor": "start",
            "layout": {"bottom": {"anchor": "middle"}},
        },
        "title": {
            "anchor": "start",
            "color": inks.text,
            "fontSize": TITLE_FONT_SIZE,
            "subtitleColor": inks.faint_text,
            "subtitleFontSize": FONT_SIZE,
            "subtitleLineHeight": LINE_HEIGHT + 1,
            "subtitlePadding": 5,
            "offset": 12,
        },
    }
