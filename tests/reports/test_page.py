"""The HTML report, in headless Chromium, from a local file."""

import re

import pytest
from preproof.checks.results import Result, Results
from preproof.reports import render
from preproof.reports.dependencies import Dependencies
from preproof.reports.page.graph import MAX_BOXES, draw
from preproof.reports.page.prose import prose_html
from preproof.spec.document import Node

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


@pytest.fixture(scope="module")
def browser(tool):
    path = tool("chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET, timeout=120_000)
        yield browser
        browser.close()


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report. Every test also fails on a request for anything else, or a console error."""
    file, requests, errors, pages = tmp_path / "report.html", [], [], []

    def open_report(results, **options):
        html = render(results, "html", source_url="https://example.org/blob/main")
        file.write_text(html, encoding="utf-8")
        page = browser.new_page(offline=True, **options)
        page.set_default_timeout(120_000)
        page.on("request", lambda request: requests.append(request.url.partition("#")[0]))
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", errors.append)
        page.goto(file.as_uri())
        pages.append(page)
        return page

    yield open_report
    for page in pages:
        page.context.close()
    assert set(requests) == {file.as_uri()}
    assert errors == []


def shown(page):
    return page.locator(".entry:not([hidden]) .name > code").all_text_contents()


def test_the_content_needs_no_javascript(show, run):
    page = show(run, java_script_enabled=False)
    assert "3 of 6 ready statements not decided" in page.inner_text("header")
    assert page.locator("#attention a code").all_text_contents() == [
        "halves",
        "empty",
        "typo",
        "bound",
        "thm:gone",
    ]
    assert page.locator("#filters").is_hidden()
    entry = page.locator("#d-halves")
    assert entry.get_attribute("open") == ""
    assert (
        entry.locator("math mfrac").count() == 1 and "ℕ" in entry.locator(".prose").text_content()
    )
    assert entry.locator(".case").text_content().strip() == "n = 1"
    assert entry.locator(".values td").all_text_contents() == ["0", "0", "0", "1", "0", "1"]
    assert [link.get_attribute("href") for link in entry.locator("a").all()] == [
        "#d-half",
        "https://example.org/blob/main/Demo/Basic.lean#L1",
        "#d-bound",
        "#d-thm-plan",
        "#d-half",
        "https://example.org/blob/main/Demo/Basic.lean#L3",
        "#g-halves",
    ]


def test_search_and_filters(show, run):
    page = show(run)
    page.keyboard.press("/")
    page.keyboard.type("WHOLE two")
    assert shown(page) == ["halves"]
    assert page.text_content("#shown") == "1 of 8"
    page.fill("#search", "")
    page.select_option("#verdict", "confirmed")
    assert shown(page) == ["bound", "old"]
    page.select_option("#show", "finding")
    assert shown(page) == ["bound"]
    page.select_option("#show", "")
    page.select_option("#status", "proved")
    assert shown(page) == ["old"]


def test_the_graph_shows_the_risk_and_opens_entries(show, run):
    page = show(run)
    at_risk = page.locator(".drawing a.risk title").all_text_contents()
    assert sorted(at_risk) == ["bound: confirmed, at risk", "thm:plan: unchecked, at risk"]
    page.fill("#search", "volume")
    box = page.locator('.drawing a[href="#d-bound"]')
    box.hover()
    assert page.locator(".drawing a.traced").count() == 3
    box.click()
    assert page.locator("#d-bound").get_attribute("open") == ""
    assert "bound" in shown(page)


def test_keyboard_themes_and_a_phone(show, run):
    page = show(run, viewport={"width": 360, "height": 700}, color_scheme="dark")
    background = "getComputedStyle(document.body).backgroundColor"
    dark = page.evaluate(background)
    page.press("#theme", "Enter")
    assert page.evaluate(background) != dark
    page.press("#d-slow summary", "Enter")
    assert page.locator("#d-slow").get_attribute("open") == ""
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_every_link_within_the_page_leads_somewhere(run):
    run.nodes += [
        Node("def:point", "structure", declarations=("Point",)),
        Node("thm:old", declarations=("old",), depends_on=("def:point", "thm:gone")),
    ]
    html = render(run, "html")
    assert "def:point: definition" in html
    assert set(re.findall('href="#([^"]+)"', html)) <= set(re.findall(' id="([^"]+)"', html))


def test_hostile_text_stays_text(show, hostile):
    page = show(hostile)
    assert page.evaluate("window.hit") is None
    assert page.locator("script").count() == 1
    assert page.locator("img, [onerror], math [style], [href^=javascript]").count() == 0
    for selector in ("h1", ".name strong", ".prose", ".lean", "#warnings li", ".drawing title"):
        assert "<script>window.hit=1</script>" in page.locator(selector).first.text_content()


@pytest.mark.parametrize("latex", [r"\frac{", r"\newcommand{\a}{\a\a}\a", r"x^a^b"])
def test_a_formula_that_cannot_be_converted_is_shown_as_written(latex):
    assert prose_html(f"${latex}$") == f"<p><code>{latex}</code></p>\n"


def test_a_large_graph_keeps_what_is_at_risk_and_survives_cycles():
    count = MAX_BOXES * 2
    chain = [Result(f"t{i}", verdict="confirmed", uses=[f"t{i - 1}"]) for i in range(count)]
    chain[-3].verdict = "refuted"
    chain[-10].uses.append(chain[-8].name)
    graph = draw(Dependencies(Results(chain)))
    assert [box.name for box in graph.boxes if box.at_risk] == [each.name for each in chain[-2:]]
    assert graph.omitted == count - MAX_BOXES
    assert len({(box.x, box.y) for box in graph.boxes}) == MAX_BOXES
    assert all(edge.start.x + edge.start.width < edge.end.x for edge in graph.edges)
