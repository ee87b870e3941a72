"""Keep a task that `extends` another, and asks something else, from taking shortcuts that would not fit it."""

from collections.abc import Mapping
from typing import Any

_ABOUT_SHORTCUTS = ("defeats", "concedes")


def with_fitting_shortcuts(inherited: dict[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """Return the keys that a task inherits, less all that names a shortcut if it has another answer or arguments."""
    if not (inherited.get("shortcuts") or inherited.get("blueprints")) or _asks_the_same(inherited, own):
        return inherited
    kept = {key: value for key, value in inherited.items() if key not in ("shortcuts", "blueprints")}
    for case in kept.get("draw", {}).get("cases", ()):
        for key in _ABOUT_SHORTCUTS:
            case.pop(key, None)
    return kept


def _asks_the_same(inherited: Mapping[str, Any], own: Mapping[str, Any]) -> bool:
    """Tell whether a task keeps the answer type that it would inherit, and has all of those arguments."""
    keeps_the_answer = "answer" not in own or own["answer"] == inherited.get("answer")
    args = own.get("args")
    return keeps_the_answer and (not isinstance(args, dict) or args.keys() >= inherited.get("args", {}).keys())
