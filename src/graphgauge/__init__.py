"""GraphGauge tests and trains language models on graphs.

>>> import graphgauge as gg
>>> row = next(gg.generate("graphinstruct", split="test", tasks=["degree"]))
>>> gg.grade(row, row["reference"]).status
'correct'
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from graphgauge.building.asking import ask
    from graphgauge.building.generating import generate
    from graphgauge.core.errors import GraphGaugeError
    from graphgauge.core.verdict import Check, Verdict
    from graphgauge.grading import check_steps, grade
    from graphgauge.train.masking import step_mask
    from graphgauge.train.stream import rl_dataset

__all__ = ["Check", "GraphGaugeError", "Verdict", "ask", "check_steps", "generate", "grade", "rl_dataset", "step_mask"]

# Loaded on first use, so that `--help` is quick and grading loads no specs.
_HOMES = {
    "Check": ".core.verdict",
    "GraphGaugeError": ".core.errors",
    "Verdict": ".core.verdict",
    "ask": ".building.asking",
    "generate": ".building.generating",
    "grade": ".grading",
    "check_steps": ".grading",
    "rl_dataset": ".train.stream",
    "step_mask": ".train.masking",
}


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return importlib.import_module("importlib.metadata").version(__name__)
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = globals()[name] = getattr(importlib.import_module(_HOMES[name], __name__), name)
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
