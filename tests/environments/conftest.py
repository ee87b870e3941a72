"""These tests run where an environment's package is installed: `make test-environments`."""

import pytest

from asking import files_shown_in


@pytest.fixture
def shown_files(write, tmp_path, monkeypatch):
    """Work in a folder that has the files of the page on environments, and the docs' plug-in `spacing`."""
    spacing = {name: text for name, text in files_shown_in("docs/plugins.md").items() if "spac" in name}
    for name, text in (files_shown_in("docs/environments.md") | spacing).items():
        write(name, text)
    monkeypatch.chdir(tmp_path)
    return tmp_path
