"""The report, in a real browser."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from asking import references
from graphgauge.dataset.stored import Release

HOSTILE = "</script><img src=x onerror='window.hacked=1'><script>window.hacked=1</script><!--"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    program = os.environ.get("GRAPHGAUGE_CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    if not program:
        pytest.skip("there is no chromium on PATH, and GRAPHGAUGE_CHROMIUM is not set")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def look(browser):
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on(
        "request",
        lambda request: (
            request.url.startswith("data:") or request.is_navigation_request() or faults.append(request.url)
        ),
    )
    yield lambda path: page.goto(path.as_uri()) and page
    assert not faults
    page.close()


def test_failures_can_be_browsed_and_a_models_text_stays_text(cli, write, look, tmp_path):
    release = tmp_path / "release"
    cli("build", "visiongraph", "dygraphqa-synth", "--split", "test", "--limit", 3, "--out", release)
    rows = list(Release(release).rows())
    lines = [
        {"id": row["id"], "response": f"{HOSTILE}<answer>[[9, 9], [9]]</answer>", "model": HOSTILE} for row in rows
    ]
    cli(
        "validate",
        write("a.jsonl", lines + references(rows, model="right")),
        "--release",
        release,
        "--out",
        tmp_path / "a",
    )
    page = look(tmp_path / "a/report.html")
    best, worst = page.locator("#leaderboard tbody tr").all_inner_texts()
    assert "right" in best and "100.0%" in best and HOSTILE in worst and not page.locator(".warning").count()
    titles = " ".join(page.locator(".plot h2").all_inner_texts())
    assert all(
        words in titles for words in ("task", "size", "encoding", "event count", "Constraints", "Kinds of error")
    )
    assert page.locator("details").count() == 20
    page.click("#more")
    assert page.locator("details").count() == 40
    page.select_option("#task", "max_flow")
    assert page.inner_text("#matches") == "3 found"
    page.locator("summary").first.click()
    shown = page.locator("details").first
    assert (
        HOSTILE in shown.inner_text() and "maximum flow" in shown.inner_text() and "Answer read" in shown.inner_text()
    )
    assert shown.locator("img").evaluate("image => image.naturalWidth") > 400
    page.fill("#search", "no such words")
    assert not page.locator("details").count() and page.evaluate("window.hacked") is None
    page.set_viewport_size({"width": 400, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 400


def test_several_runs_that_were_moved_and_cover_different_items(cli, look, tmp_path):
    for name, limit in (("a", 2), ("b", 3)):
        cli(
            "eval",
            "graphinstruct",
            "--model",
            "baseline",
            "--task",
            "cycle",
            "--limit",
            limit,
            "--out",
            tmp_path / "old" / name,
        )
    runs = (tmp_path / "old").rename(tmp_path / "new")
    assert cli("report", runs / "a", runs / "b", "--out", tmp_path / "both.html").code == 0
    page = look(tmp_path / "both.html")
    assert "cover different items" in page.inner_text(".warning") and "baseline [b]" in page.inner_text("#leaderboard")
    shutil.rmtree(runs / "b/release")
    assert "--release" in cli("report", runs / "b").refusal
    assert "has items that" in cli("report", runs / "b", "--release", runs / "a/release").refusal
