"""How a side is written, where names hold the marks that separate its parts."""

from pathlib import Path

import pytest

from graphgauge.comparing.side_text import read_filters, split_side, write_filters
from graphgauge.core.errors import GraphGaugeError

MODELS = ["a", "a,b", "org/x:7b", "t=0.5,k=2", 'say "hi"', "it's", " two  words ", "b,", "a,task=degree", '"q"', "q"]


def exists(key, value):
    return value in {"model": MODELS, "task": ["degree", "cycle"]}.get(key, ())


@pytest.mark.parametrize("model", MODELS[:8])
def test_any_name_can_be_given_as_it_is(model):
    assert read_filters(f"model={model}", exists) == {"model": model}
    assert read_filters(f"model={model},task=cycle", exists) == {"model": model, "task": "cycle"}
    assert read_filters(f"task=cycle, model={model}", exists) == {"model": model, "task": "cycle"}


@pytest.mark.parametrize("model", MODELS)
def test_what_is_written_is_read_back(model):
    filters = {"model": model, "task": "degree"}
    if model == "a":
        filters = dict(reversed(filters.items()))
    assert read_filters(write_filters(filters), exists) == filters


def test_quotes_settle_what_is_ambiguous():
    with pytest.raises(GraphGaugeError, match='as model="a",task="degree" or as model="a,task=degree"'):
        read_filters("model=a,task=degree", exists)
    assert read_filters('model="a",task=degree', exists) == {"model": "a", "task": "degree"}
    assert read_filters("model='a,task=degree'", exists) == {"model": "a,task=degree"}


def test_no_part_of_a_value_is_dropped():
    assert read_filters("model=a,c,task=cycle", exists) == {"model": "a,c", "task": "cycle"}
    with pytest.raises(GraphGaugeError, match="model is given twice"):
        read_filters("model=a,model=q", exists)
    with pytest.raises(GraphGaugeError, match="'junk' is no filter"):
        read_filters('model="a",junk', exists)


def test_a_folder_that_exists_is_taken_whole(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("c++", "b", "lr:x=1"):
        Path(name).mkdir()
    assert split_side("lr:x=1") == ((Path("lr:x=1"),), "")
    assert split_side("lr:x=1:model=m:k=2") == ((Path("lr:x=1"),), "model=m:k=2")
    assert split_side("c+++b:model=x+y") == ((Path("c++"), Path("b")), "model=x+y")
    assert split_side(f"b:model={'x' * 300}")[0] == (Path("b"),)
