"""The libraries that only some users install."""

from importlib.util import find_spec

from .errors import GraphGaugeError


def require_extra(extra: str, *modules: str) -> None:
    """Refuse to go on unless these modules are installed, and say how to install the `extra` that has them."""
    lacking = [name for name in modules if find_spec(name) is None]
    if lacking:
        raise GraphGaugeError(
            f"this needs {', '.join(lacking)}, from the extra `{extra}`. "
            f"Install it with: pip install 'graphgauge[{extra}]', or in a clone: pip install '.[{extra}]'"
        )
