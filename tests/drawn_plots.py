"""Read a plot's SVG as a person would: its texts, its axes, and where its marks lie against those."""

import itertools
import math
import re
from typing import NamedTuple
from xml.etree import ElementTree

from graphgauge.views.plots.files import to_svg
from graphgauge.views.plots.spec import DEFAULT_WIDTH, plot_spec

NUMBER = r"-?[\d.]+(?:e-?\d+)?"


class Shape(NamedTuple):
    """One thing that is drawn, at a place on the page."""

    element: ElementTree.Element
    x: float
    y: float
    #: The classes of the groups that hold it, and the innermost axis or legend among those.
    classes: set
    guide: ElementTree.Element | None

    @property
    def text(self):
        return "".join(self.element.itertext())

    @property
    def lines(self):
        return [line.text or "" for line in self.element] or [self.text]

    @property
    def says(self):
        return self.element.get("aria-label", "")

    @property
    def far_end(self):
        """Where a rule ends, or the lower right corner of a bar."""
        if "x2" in self.element.attrib:
            return self.x + float(self.element.get("x2")), self.y + float(self.element.get("y2"))
        left, top, width, height = map(float, re.findall(NUMBER, self.element.get("d"))[:4])
        return self.x + left + width, self.y + top + height

    @property
    def corner(self):
        """The upper left corner of a bar."""
        left, top = map(float, re.findall(NUMBER, self.element.get("d"))[:2])
        return self.x + left, self.y + top


def shapes_in(element, x=0.0, y=0.0, classes=frozenset(), guide=None):
    if moved := re.match(rf"translate\(({NUMBER}),({NUMBER})\)", element.get("transform", "")):
        x, y = x + float(moved[1]), y + float(moved[2])
    classes = classes | set(element.get("class", "").split())
    if {"role-axis", "role-legend"} & set(element.get("class", "").split()):
        guide = element
    if element.tag.endswith(("}g", "}svg")):
        for child in element:
            yield from shapes_in(child, x, y, classes, guide)
    elif not classes & {"background", "foreground"} and element.get("opacity") != "0":
        yield Shape(element, x, y, classes, guide)


class Drawn:
    """A spec, drawn."""

    def __init__(self, spec):
        self.svg = to_svg(spec)
        root = ElementTree.fromstring(self.svg)
        self.width = float(root.get("width"))
        self.shapes = list(shapes_in(root))

    def with_role(self, role):
        return [shape for shape in self.shapes if f"role-{role}" in shape.classes]

    def texts(self, role):
        return [shape.text for shape in self.with_role(role) if shape.text]

    def marks(self, kind, saying=""):
        """The marks of a kind, such as `symbol`, whose description starts with some words."""
        marks = [shape for shape in self.with_role("mark") if f"mark-{kind}" in shape.classes]
        return [mark for mark in marks if mark.says and mark.says.startswith(saying)]

    def legend(self):
        """The colour and the outline of the symbol beside each name."""
        pairs = zip(self.with_role("legend-label"), self.with_role("legend-symbol"), strict=True)
        return {name.text: (symbol.element.get("fill"), symbol.element.get("d")) for name, symbol in pairs}

    def ticks(self, title):
        """The ticks of the first axis that has a title, by their labels."""
        axis = next(shape.guide for shape in self.with_role("axis-title") if shape.text == title)
        ticks = [shape for shape in self.with_role("axis-tick") if shape.guide is axis]
        labels = [shape for shape in self.shapes if shape.guide is axis and "role-axis-label" in shape.classes]
        return {label.text: tick for label, tick in zip(labels, ticks, strict=False)}

    def read_off(self, title, x, y, log=False):
        """The number that a place has on the axis with this title, by its first and its last tick."""
        (low, first), *_, (high, last) = self.ticks(title).items()
        share = (x - first.x) / (last.x - first.x) if first.y == last.y else (y - first.y) / (last.y - first.y)
        low, high = number_in(low), number_in(high)
        return low * math.pow(high / low, share) if log else low + share * (high - low)

    def name_beside(self, y):
        """The label on an upright axis that is nearest to a height."""
        labels = [shape for shape in self.with_role("axis-label") if shape.element.get("text-anchor") == "end"]
        return min(labels, key=lambda label: abs(label.y - y)).text

    def overlapping_rows(self):
        """The labels of upright axes that run into the next."""
        labels = [shape for shape in self.with_role("axis-label") if shape.element.get("text-anchor") == "end"]
        level = [label for label in labels if label.text and "rotate" not in label.element.get("transform")]
        pairs = itertools.pairwise(level)
        return [a.text for a, b in pairs if a.guide is b.guide and 0 <= b.y - a.y < 11 * len(a.lines)]


def number_in(label):
    number = float(label.replace(",", "").replace("−", "-").removesuffix("%"))
    return number / 100 if label.endswith("%") else number


def draw(chart, width=DEFAULT_WIDTH):
    return Drawn(plot_spec(chart, width))
