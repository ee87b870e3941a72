"""The libraries that only some users install."""

from importlib.util import find_spec

from .errors import GraphGaugeError


def require(extra: str, *modules: str) -> None:
    if lacking := [name for name in modules if find_spec(name) is None]:
        raise GraphGaugeError(
            f"this needs {', '.join(lacking)}, from the extra `{extra}`. "
            f"Install it with: pip install 'graphgauge[{extra}]', or in a clone: pip install '.[{extra}]'"
        )
