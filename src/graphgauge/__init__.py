"""GraphGauge tests and trains language models on graphs.

>>> import graphgauge as gg
>>> row = next(gg.generate("graphinstruct", split="test", tasks=["degree"]))
>>> gg.grade(row, row["reference"]).status
'correct'
"""

import importlib
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from graphgauge.building.asking import ask
    from graphgauge.building.generating import generate
    from graphgauge.core.errors import GraphGaugeError
    from graphgauge.core.verdict import Check, Verdict
    from graphgauge.grading import check_steps, grade, has_steps
    from graphgauge.rl.curriculum import Curriculum
    from graphgauge.rl.mix import Mix
    from graphgauge.rl.stream import rl_dataset
    from graphgauge.run.evaluating import evaluate
    from graphgauge.train.masking import step_mask

    __version__: str

__all__ = [
    "Check",
    "Curriculum",
    "GraphGaugeError",
    "Mix",
    "Verdict",
    "ask",
    "check_steps",
    "evaluate",
    "generate",
    "grade",
    "has_steps",
    "rl_dataset",
    "step_mask",
]

# The module of each public name. It is loaded on first use, so that `--help` is quick and grading loads no specs.
_MODULES = {
    "Check": ".core.verdict",
    "Curriculum": ".rl.curriculum",
    "GraphGaugeError": ".core.errors",
    "Mix": ".rl.mix",
    "Verdict": ".core.verdict",
    "ask": ".building.asking",
    "evaluate": ".run.evaluating",
    "generate": ".building.generating",
    "grade": ".grading",
    "check_steps": ".grading",
    "has_steps": ".grading",
    "rl_dataset": ".rl.stream",
    "step_mask": ".train.masking",
}


def __getattr__(name: str) -> Callable[..., object] | str:
    """Import a public name on its first use, and keep it for the next."""
    if name == "__version__":
        from importlib.metadata import version

        return version(__name__)
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = importlib.import_module(_MODULES[name], __name__)
    value: Callable[..., object] = getattr(module, name)
    globals()[name] = value
    return value


def __dir__() -> list[str]:
    """List the public names, whether or not they have been imported yet."""
    return [*__all__, "__version__"]
