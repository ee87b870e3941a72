"""Every line of every task's reasoning is true, by a check that shares no code with the solvers."""

import re

import pytest

import graphgauge as gg
from graphgauge.loading import open_catalog
from step_checks import LINES, Replay

PATTERNS = {
    line: re.compile(re.escape(line).replace("\\#", r"(\d+)").replace("@", r"(none|[-\d(), >:.]+)")) for line in LINES
}


def claim(line):
    """The check for a line, and the values in its slots."""
    for template, pattern in PATTERNS.items():
        if found := pattern.fullmatch(line):
            lists = [
                [float(n) if "." in n else int(n) for n in re.findall(r"-?[\d.]+", text)] for text in found.groups()
            ]
            slots = re.findall("[#@]", template)
            return LINES[template], [
                values if slot == "@" else values[0] for slot, values in zip(slots, lists, strict=True)
            ]
    raise AssertionError(f"no check knows the line: {line}")


@pytest.mark.parametrize("task", open_catalog().suites["graphinstruct"].tasks)
def test_each_line_is_true(task):
    for row in gg.generate("graphinstruct", split="test_sizes", tasks=task, limit=40):
        *lines, answer = row["reference"].split("\n")
        assert lines and answer.startswith("<answer>")
        replay = Replay(row)
        for line in lines:
            check, values = claim(line)
            assert check(replay, *values), f"{row['id']}: {line}"
