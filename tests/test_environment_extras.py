"""An environment whose package is missing says which extra has it."""

import importlib
import sys

import pytest

import graphgauge as gg


@pytest.mark.parametrize("extra", ["openenv", "verifiers"])
def test_a_missing_package_names_its_extra(extra, monkeypatch):
    module = f"graphgauge.environments.{extra}"
    monkeypatch.setitem(sys.modules, extra, None)
    monkeypatch.delitem(sys.modules, module, raising=False)
    with pytest.raises(gg.GraphGaugeError, match=rf"pip install 'graphgauge\[{extra}\]'"):
        importlib.import_module(module)
