"""The examples in the manual run as they are printed."""

import re
import shlex

import pytest

import graphgauge as gg
from asking import ROOT, files_shown_in
from write_gallery import gallery

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = (page.parent / name if name else page).read_text(encoding="utf-8", errors="replace")
        headings = re.findall(r"^#+ (.*)", target, re.M)
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_files_that_a_page_names_are_there(page):
    named = re.findall(
        r"`((?:src|specs|builders|verifiers|tests|scripts|benchmarks)/[a-z_/.]*)`", page.read_text("utf-8")
    )
    assert [path for path in named if not (ROOT / path).exists() and path not in files_shown_in(page)] == []


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/rewards.md"])
def test_python_examples(page, capsys):
    for code in blocks(page, "python"):
        exec(code, {})
    assert capsys.readouterr().out


def test_the_gallery_is_that_of_the_specs(catalog, data):
    page = gallery(catalog, ROOT / "docs")
    assert page == (ROOT / "docs/gallery.md").read_text(encoding="utf-8"), "Run `make docs`."
    assert set(re.findall(r"^## (\w+)", page, re.M)) == {
        task for suite in catalog.suites.values() for task in suite.tasks
    }


def test_the_comparison_with_the_papers_is_that_of_the_card(catalog):
    page = (ROOT / "docs/papers.md").read_text(encoding="utf-8").replace("\n  ", " ")
    listed = {difference for suite in catalog.suites.values() for difference in suite.differences}
    assert set(re.findall(r"^- (.*)", page, re.M)) == listed


def test_worked_queries(cli, tmp_path):
    cli("eval", "graphinstruct", "--model", "baseline", "--limit", 4, "--out", tmp_path)
    queries = blocks("docs/queries.md", "sql")
    assert queries
    for sql in queries:
        assert cli("query", sql, "--release", tmp_path / "release", "--results", tmp_path, "--json").json


@pytest.mark.parametrize(("path", "rows"), [("docs/specs.md", 80), ("docs/graphsavvy.md", 1)])
def test_a_task_of_your_own(cli, write, tmp_path, monkeypatch, path, rows):
    for name, text in files_shown_in(path).items():
        write(name, text)
    monkeypatch.chdir(tmp_path)
    outcomes = [cli(*shlex.split(line)[1:]) for line in blocks(path, "sh")[-1].splitlines()]
    assert "No faults" in outcomes[0].out and f"Built and proved {rows} row" in outcomes[1].out


def test_the_questions_about_attributes(cli, write, tmp_path, monkeypatch):
    page = "docs/attributes.md"
    for name, text in files_shown_in(page).items():
        write(name, text)
    monkeypatch.chdir(tmp_path)
    lint, run = (cli(*shlex.split(line)[1:]) for line in blocks(page, "sh")[0].splitlines())
    assert "No faults" in lint.out and "two_hops" in run.out
    exec(blocks(page, "python")[0], {})
    exec(blocks(page, "python")[-1], {})


def test_the_architecture_follows_a_real_item():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    [row] = gg.generate("graphinstruct", ids=[re.search(r"the item `(\S+)`", page)[1]])
    assert row["prompt"] + "\n" in blocks("docs/architecture.md", "text")
    verdict = gg.grade(row, re.search(r"The reply is `(.*?)`", page)[1])
    assert f'"{verdict.checks[0].reason}", so the status is `{verdict.status}`' in page


def test_the_examples_of_a_mix_and_a_curriculum(capsys):
    examples = [code for code in blocks("docs/reinforcement.md", "python") if "GRPOTrainer" not in code]
    for code in examples:
        exec(code, {})
    assert len(capsys.readouterr().out.splitlines()) == len(examples) == 3
