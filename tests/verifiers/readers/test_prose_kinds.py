"""Patterns over the kinds of tokens, which are written with the kinds' names."""

import pytest
from graphgauge.verifiers.readers.prose.kinds import Kind, kind_pattern


@pytest.mark.parametrize("kind", Kind, ids=lambda kind: kind.name)
@pytest.mark.parametrize("form", ["{}", "[{0} {0}]", "{}  # a comment that names NODE"])
def test_a_name_matches_its_own_kind_and_no_other(kind, form):
    pattern = kind_pattern(form.format(kind.name))
    assert [other for other in Kind if pattern.fullmatch(other)] == [kind]


def test_a_misspelt_kind_is_refused():
    with pytest.raises(KeyError, match="AROW"):
        kind_pattern("NODE AROW NODE")
