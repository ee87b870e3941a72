"""The report, in a real browser."""

import csv
import io
import os
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from graphgauge.dataset.stored import Release
from graphgauge.views.formats import FORMATS
from simulated_runs import Model, always, never, share, simulate, table_of, where
from two_suites import as_a_set, build_two_suites
from written_reports import report_on

SCRIPT = "</script><img src=x onerror='window.hacked=1'><script>window.hacked=1</script><!--"
HOSTILE = [SCRIPT, '=HYPERLINK("x"), a|b', r"50% & $x_1^2$ \input{z} #~", "constructor", "模型" + "long" * 30]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 800}, "color_scheme": "dark"}


def tokens(asked):
    return 10 * asked["num_nodes"]


# `large` has 12 items each of `degree` and `neighbors`, and `small` 4 each of `degree` and `node_count`.
MODELS = [
    Model("strong", lambda asked: not where(suite="small", task="degree")(asked), completion_tokens=tokens),
    Model("small-only", where(num_nodes=8, suite="large")),
    Model(SCRIPT, lambda asked: where(num_nodes=8, suite="large")(asked) and asked.number > 1),
    *(Model(name, share(1, 4)) for name in HOSTILE[1:]),
    *(Model(f"org/model-{number}", never) for number in range(5)),
]


@pytest.fixture(scope="module")
def browser():
    program = os.environ.get("GRAPHGAUGE_CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    if not program:
        pytest.skip("there is no chromium on PATH, and GRAPHGAUGE_CHROMIUM is not set")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def look(browser):
    """Open a report. Any message in the console, any request and any script of a model's fails the test."""
    pages, faults = [], []

    def note(request):
        if not request.url.startswith("data:") and not request.is_navigation_request():
            faults.append(request.url)

    def open_page(path, address="", **screen):
        page = browser.new_page(**(screen or DESKTOP))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", note)
        page.goto(f"{path.as_uri()}#{address}")
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        assert page.evaluate("window.hacked") is None
        page.close()
    assert not faults


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    """Reports on a set, by their numbers of models. Each lies in its results folder."""
    folder = tmp_path_factory.mktemp("reports")
    release = build_two_suites(folder)
    the_set = as_a_set(release, list(Release(release).rows()), folder / "set")
    return {count: written(simulate(the_set, folder / str(count), *MODELS[:count])) for count in (1, 3, 12)}


def written(results):
    (results / "report.html").write_text(report_on(results), encoding="utf-8")
    return results / "report.html"


def rows_of(page, table):
    """The text of each cell of a table's body."""
    script = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    return page.locator(f"#{table} tbody tr").evaluate_all(script)


def drawn(page, plot):
    """What a screen reader says of each figure of a plot, once all the plots are drawn."""
    page.wait_for_selector("[aria-busy]", state="detached")
    marks = page.locator(f"#{plot} .role-mark [aria-label]")
    return " ".join(marks.evaluate_all("marks => marks.map(mark => mark.ariaLabel)"))


def go_to(page, section):
    page.click(f"nav [data-section={section}]")
    page.wait_for_selector(f"#{section}")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def copied(page, table, button):
    """Copy a table, and paste it from the real clipboard."""
    page.locator(f"#{table}").get_by_role("button", name=button).click()
    box = page.evaluate_handle("document.body.appendChild(document.createElement('textarea'))")
    box.press("ControlOrMeta+v")
    return box.evaluate("box => (box.remove(), box.value)")


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize("count", [1, 3, 12])
def test_the_four_questions_are_answered(reports, look, count, screen):
    page = look(reports[count], **screen)
    verb = "scores" if count == 1 else "is best, with"
    assert page.inner_text("#best h2") == f"strong {verb} 87.5% on mix (2 of 3 skills: no see)"
    board = rows_of(page, "leaderboard")
    assert [row[0] for row in board[:3]] == [model.name for model in MODELS[: min(count, 3)]] and len(board) == count
    if count > 1:
        assert [row[-1] for row in board[:2]] == ["+50.0, real over small-only", f"+6.2, may be chance over {SCRIPT}"]
    assert [cell.split()[0] for cell in rows_of(page, "by-skill")[0]] == ["strong", "100.0%", "75.0%"]
    assert "87.5%" in drawn(page, "scores") and "equals" not in page.inner_text("#best") and fits(page)

    go_to(page, "weak")
    assert page.locator(".weakest:visible").first.inner_text().split()[:2] == ["strong", "small/degree"]
    page.select_option("#model", "strong")
    by_task = {row[0]: row[1].split()[0] for row in rows_of(page, "by-task")}
    assert (by_task["large degree"], by_task["small degree"]) == ("100.0%", "0.0%")
    assert page.locator("#by-task td.few").count() == 2 and fits(page)

    go_to(page, "size")
    page.select_option("#task", "large/degree")
    assert "100% of 6 items at 8 nodes to 100% of 6 items at 16 nodes" in page.inner_text("#trend")
    assert "strong at 16 nodes, Completion tokens an item: 160" in drawn(page, "tokens-plot")
    assert "small-only" not in drawn(page, "accuracy-plot") and "0.001" in drawn(page, "cost-plot")
    assert rows_of(page, "spending") == [["strong", "12", "1,200", "1,440", "0.0120"]] and fits(page)

    go_to(page, "weak")
    page.select_option("#suite", "small")
    page.locator("#by-task tbody a").first.click()
    expect(page.locator("#failure-count")).to_have_text("4 of 4 shown")
    assert page.inner_text(".asked").startswith("What is the degree of node")
    assert int(page.inner_text(".read pre")) == int(page.inner_text(".expected pre")) + 1
    assert "equals: expected" in page.inner_text(".reasons") and fits(page)
    page.click("#clear")
    assert fits(page)


def test_the_leaderboard_needs_no_javascript(reports, browser):
    page = browser.new_page(java_script_enabled=False)
    page.goto(reports[3].as_uri())
    rows = page.locator("#leaderboard tbody tr").all_inner_texts()
    assert "87.5%" in rows[0] and "real" in rows[0] and SCRIPT in rows[2]
    assert "University of Washington" in page.text_content("footer")
    page.close()


def test_the_address_keeps_the_section_the_filters_and_the_order(reports, look):
    page = look(reports[3], "section=weak")
    as_written = rows_of(page, "by-task")
    page.select_option("#model", SCRIPT)
    page.select_option("#suite", "large")
    page.locator("#by-task thead").get_by_role("button", name=SCRIPT).press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#by-task [aria-sort=descending]")).to_have_text(SCRIPT)
    filtered = rows_of(page, "by-task")
    page.reload()
    assert rows_of(page, "by-task") == filtered and len(filtered) == 2 and page.input_value("#model") == SCRIPT
    for _ in range(4):
        page.go_back()
    expect(page.locator("#model")).to_have_value("")
    assert rows_of(page, "by-task") == as_written
    page.go_forward()
    expect(page.locator("#model")).to_have_value(SCRIPT)
    for first in ("small degree", "large degree"):
        page.select_option("#model", "strong")
        page.locator("#by-task thead").get_by_role("button", name="strong").click()
        assert rows_of(page, "by-task")[0][0] == first


@pytest.mark.parametrize(
    "address",
    [
        "section=weak&model=gone&suite=constructor&task=large/gone&status=%&by-task=up:gone&by-status=__proto__",
        "section=__proto__&search=<img src=x onerror=window.hacked=1>&leaderboard=down:%E0%A4%A&&==",
    ],
)
def test_a_stale_or_hostile_address_is_ignored(reports, look, address):
    page = look(reports[3], address)
    go_to(page, "weak")
    assert [len(row) for row in rows_of(page, "by-task")] == [7] * 4


def test_a_copied_table_is_that_of_the_command(reports, look):
    page = look(reports[12], "section=weak")
    table = table_of("by_task", reports[12].parent)
    ours, theirs = (
        list(csv.DictReader(io.StringIO(text)))
        for text in (copied(page, "by-task", "CSV"), FORMATS["csv"](table, True))
    )
    shared = [column for column in theirs[0] if not column.endswith(" marks")]
    assert [[row[column] for column in shared] for row in ours] == [[row[key] for key in shared] for row in theirs]
    assert f"'{HOSTILE[1]}" in ours[0]

    def headings(markdown):
        return {title.strip() for title in markdown.splitlines()[2].strip("|").split(" | ")}

    assert headings(copied(page, "by-task", "Markdown")) >= headings(FORMATS["markdown"](table, True))

    page = look(reports[12], "section=weak&model=strong&suite=small&by-task=down:strong")
    lines = copied(page, "by-task", "CSV").splitlines()
    assert lines[0] == '"Suite","Task","strong","strong low","strong high","Items","Baseline","Shortcut"'
    assert [line.split(",")[1:3] for line in lines[1:]] == [['"node_count"', "1"], ['"degree"', "0"]]
    assert copied(page, "by-status", "Markdown").startswith("### Replies by status: small\n")


def test_every_table_compiles_as_latex(reports, look, tmp_path):
    if not shutil.which("pdflatex"):
        pytest.skip("there is no pdflatex on PATH")
    page = look(reports[12])
    tables = []
    for section in ("best", "weak", "size"):
        go_to(page, section)
        names = page.locator(".table:visible").evaluate_all("tables => tables.map(one => (one.open = true, one.id))")
        tables += [copied(page, name, "LaTeX") for name in names]
    assert len(set(tables)) >= 9
    preamble = r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}"
    (tmp_path / "tables.tex").write_text("\n".join([preamble, *tables, r"\end{document}"]), encoding="utf-8")
    command = ["pdflatex", "-halt-on-error", "-no-shell-escape", "-interaction=nonstopmode", "tables.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0 and "Overfull" not in done.stdout and "too large" not in done.stdout, done.stdout


def test_a_plot_follows_the_theme_and_is_saved_dark_on_white(reports, look):
    page = look(reports[3], "section=size&skill=local", **PHONE)
    drawn(page, "accuracy-plot")
    label = page.locator("#accuracy-plot .role-axis-label text").first
    expect(label).to_have_attribute("fill", "#e6edf3")
    saved = {}
    for kind in ("SVG", "PNG"):
        with page.expect_download() as download:
            page.locator("#accuracy-plot").get_by_role("button", name=kind).click()
        saved[kind] = download.value.path()
        assert download.value.suggested_filename == f"accuracy-plot-skill-local.{kind.lower()}"
    svg = ElementTree.parse(saved["SVG"]).getroot()
    assert "Accuracy by size: the skill local" in "".join(svg.itertext()) and "onerror" in "".join(svg.itertext())
    assert not [element for element in svg.iter() if element.tag.endswith(("script", "img"))]
    picture = Image.open(saved["PNG"]).convert("RGBA")
    assert picture.width > 1_200 and picture.getpixel((1, 1)) == (255, 255, 255, 255)
    assert picture.convert("L").getextrema()[0] < 50
    page.emulate_media(color_scheme="light")
    expect(label).to_have_attribute("fill", "#1b1f24")


def test_horizons_are_drawn_and_unknown_costs_are_explained(reports, look, tmp_path):
    unknown = dict.fromkeys(("prompt_tokens", "completion_tokens", "cost"))
    models = [Model("a", where(num_nodes=8), **unknown), Model(SCRIPT, always, cost=None)]
    page = look(written(simulate(reports[1].parent.parent / "release", tmp_path / "run", *models)), "section=size")
    assert page.locator("#parts-plot").is_visible() and "--price IN,OUT" in page.inner_text("#size")
    page.select_option("#suite", "large")
    assert "a: the horizon is 11" in drawn(page, "horizon") and "the horizon is" in drawn(page, "horizon-by-task")
    assert rows_of(page, "horizons")[0][1].startswith("above 16") and not page.locator("#cost-plot").count()
    page.select_option("#model", "a")
    assert not drawn(page, "tokens-plot") and "no such figures" in page.inner_text("#tokens-plot")


def test_failures_are_counted_truly_and_show_pictures_and_reasoning(cli, look, tmp_path, monkeypatch):
    monkeypatch.setattr("graphgauge.report.choosing_failures._MOST_EXTRA", 0)
    release = tmp_path / "release"
    cli("build", "visiongraph", "dygraphqa-synth", "--split", "test", "--limit", 3, "--out", release)
    reply = f"<think>Hidden thoughts {SCRIPT}</think>{SCRIPT}<answer>[[9, 9], [9]]</answer>"
    models = [Model("a", never, lambda _: reply), Model("b", share(1, 3), lambda _: None)]
    page = look(written(simulate(release, tmp_path / "run", *models)), "section=failures")
    rows = list(Release(release).rows())
    tasks = {(row["suite"], row["task"]) for row in rows}
    assert page.inner_text("#failure-count").startswith("20 of ")
    page.click("#more")
    assert page.locator(".example").count() == 2 * len(tasks)

    page.select_option("#model", "a")
    page.select_option("#suite", "dygraphqa-synth")
    of_suite = [row["task"] for row in rows if row["suite"] == "dygraphqa-synth"]
    assert page.inner_text("#failure-count") == f"{len(set(of_suite))} of {len(of_suite)} shown"
    assert page.inner_text(".prompt mark").endswith(page.inner_text(".asked"))
    assert page.locator(".prompt pre").evaluate("box => box.scrollTop") > 0
    page.select_option("#status", "missing")
    assert page.inner_text("#failure-count") == "No failures"

    page.click("#clear")
    page.select_option("#task", "visiongraph/max_flow")
    assert page.inner_text("#failure-count") == "2 of 5 shown" and "maximum flow" in page.inner_text(".asked")
    assert page.inner_text(".reasoning pre") == f"Hidden thoughts {SCRIPT}"
    assert page.inner_text(".reply pre").startswith(SCRIPT)
    page.click(".picture")
    assert page.locator("dialog img").bounding_box()["height"] > 1.5 * page.locator(".picture").bounding_box()["height"]
    page.keyboard.press("Escape")
    assert not page.locator("dialog").is_visible()
    page.fill("#search", "hidden THOUGHTS")
    assert page.inner_text("#failure-count") == "1 of 5 shown"

    go_to(page, "weak")
    page.click("#clear")
    titles = " ".join(page.locator("#weak .table:visible h3").all_inner_texts())
    assert all(words in titles for words in ("by task", "by status", "prompt style", "kind of error", "Edges found"))
