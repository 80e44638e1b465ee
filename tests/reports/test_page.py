"""The HTML report, in headless Chromium, from a local file."""

import random
import re
from itertools import pairwise

import pytest
from preproof.checks.results import Point, Result, Results
from preproof.reports import render
from preproof.reports.dependencies import Dependencies
from preproof.reports.page.graph import MAX_BOXES, draw
from preproof.reports.page.prose import prose_html
from preproof.spec.document import Finding, Node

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

    def open_report(results, address="", **options):
        html = render(results, "html", source_url="https://example.org/blob/main")
        file.write_text(html, encoding="utf-8")
        page = browser.new_page(offline=True, **options)
        page.set_default_timeout(120_000)
        page.on("request", lambda request: requests.append(re.split("[#?]", request.url)[0]))
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", errors.append)
        page.goto(file.as_uri() + address)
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


def points_along(path):
    """Reads the path as SVG defines it."""
    for command, numbers in re.findall(r"([MHC])([^MHC]+)", path):
        values = list(map(float, numbers.split()))
        if command == "M":
            x, y = values
            continue
        end = [values[0], y] if command == "H" else values[4:]
        first, second = ([x, y], end) if command == "H" else (values[:2], values[2:4])
        steps = int(abs(end[0] - x) / 3) + 20
        for t in (step / steps for step in range(steps + 1)):
            weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3]
            yield [
                sum(w * point[axis] for w, point in zip(weights, [(x, y), first, second, end]))  # noqa: B905
                for axis in (0, 1)
            ]
        x, y = end


@pytest.mark.parametrize("seed", range(4))
def test_no_edge_of_the_graph_crosses_a_box(seed):
    choose = random.Random(seed)
    names = [f"t{i}" + "_long" * choose.randrange(6) for i in range(40)]
    rows = [
        Result(
            name, verdict="confirmed", uses=choose.sample(names[:i], min(i, choose.randrange(4)))
        )
        for i, name in enumerate(names)
    ]
    graph = draw(Dependencies(Results(rows)))
    columns = sorted({box.x for box in graph.boxes})
    assert any(columns.index(e.end.x) - columns.index(e.start.x) > 2 for e in graph.edges)
    for edge in graph.edges:
        points = list(points_along(edge.path))
        assert points[0] == [edge.start.x + edge.start.width, edge.start.y + 12]
        assert points[-1] == [edge.end.x, edge.end.y + 12]
        assert edge.start.name in rows[edge.end.vertex].uses
        for box in (box for box in graph.boxes if box not in (edge.start, edge.end)):
            right, bottom = box.x + box.width, box.y + box.height
            assert not any(box.x <= x <= right and box.y - 2 <= y <= bottom + 2 for x, y in points)
    for upper, lower in pairwise(sorted(graph.boxes, key=lambda box: (box.x, box.y))):
        assert upper.x != lower.x or upper.y + upper.height < lower.y


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"\[x \text{ for $y_1$ only}\]", "x for y1 only"),
        (r"`K \subseteq F^n` and `s \ t`", "K⊆Fn and s \\ t"),
        (r"$\left\{ \li(x) \right\}$", "{li(x)}"),
        (r"\[\begin{split} a &= b \end{split}\]", "a=b"),
    ],
)
def test_formulas_show_no_latex(latex, shown):
    assert re.sub("<[^>]*>", "", prose_html(latex)).replace("\xa0", " ").strip() == shown


SCREENS = {"desktop": {"width": 1280, "height": 720}, "phone": {"width": 360, "height": 640}}
on_each_screen = pytest.mark.parametrize("viewport", SCREENS.values(), ids=SCREENS)


@pytest.fixture
def book():
    """Several screens of statements. `t0` is refuted, `t1` rests on it, and `t2` is thin."""
    rows = [
        Result(
            f"t{i}",
            status="proved" if i % 10 > 6 else "ready",
            file=f"Chapter{i // 20}.lean",
            verdict="unsupported" if i % 10 == 5 else "confirmed",
            title=f"Theorem {i}",
            text=f"theorem t{i} : base = {i}",
            uses=["base"],
        )
        for i in range(60)
    ]
    rows[0].verdict, rows[1].depends_on = "refuted", ["t0"]
    rows[2].findings = [Finding("thin", "one case")]
    return Results([Result("base", "definition", file="Basic.lean", text="def base := 1"), *rows])


def top_of(page, selector):
    return round(page.locator(selector).bounding_box()["y"])


def is_in_sight(page, selector):
    """Whether its middle is on the screen, with nothing lying over it."""
    return page.locator(selector).evaluate(
        """(element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


def go_back(page):
    page.evaluate(
        "new Promise((done) => { addEventListener('popstate', () => done()); history.back(); })"
    )


@on_each_screen
def test_back_returns_to_where_the_reader_was(show, book, viewport):
    page = show(book, viewport=viewport)
    page.click("#d-t44 summary")
    link = "#d-t44 .lean a"
    page.locator(link).scroll_into_view_if_needed()
    before = top_of(page, link)
    page.click(link)
    assert is_in_sight(page, "#d-base .name code") and not is_in_sight(page, link)
    go_back(page)
    assert is_in_sight(page, link) and abs(top_of(page, link) - before) <= 1


@on_each_screen
def test_a_link_shows_its_title_after_a_reload_and_with_a_filter(show, book, viewport):
    page = show(book, "?verdict=confirmed#d-t28", viewport=viewport)
    for _ in range(2):
        assert is_in_sight(page, "#d-t28 .name strong") and top_of(page, "#d-t28") < 130
        assert page.input_value("#verdict") == "confirmed" and "t25" not in shown(page)
        page.reload()
    page.goto(page.url.replace("t28", "t25"))
    page.wait_for_selector("#d-t25[open]")
    assert is_in_sight(page, "#d-t25 .name strong") and page.input_value("#verdict") == ""
    go_back(page)
    assert is_in_sight(page, "#d-t28 .name strong") and "t25" not in shown(page)


def test_one_click_gives_what_is_safe_and_back_undoes_each_filter(show, book):
    page = show(book)
    assert "At risk: rests on the refuted t0" in page.inner_text("#d-t1 summary")
    page.click("#safe")
    safe = [f"t{i}" for i in range(3, 60) if i % 10 in (0, 1, 2, 3, 4, 6)]
    assert shown(page) == safe and is_in_sight(page, "#d-t3 .name strong")
    assert page.text_content("#safe").startswith(f"{len(safe)} ")
    page.select_option("#show", "")
    page.select_option("#verdict", "unsupported")
    assert page.url.endswith("?verdict=unsupported")
    assert (
        page.locator(".group:visible .tally").all_inner_texts()
        == ["2 statements: 2 unsupported"] * 3
    )
    go_back(page)
    assert len(shown(page)) == 61 and page.locator("#d-t7").is_hidden()
    totals = "20 statements: 1 refuted, 2 unsupported, 17 confirmed (1 thin)"
    assert totals in page.inner_text("#statements") and totals in render(book, "html")
    go_back(page)
    assert (shown(page), page.input_value("#show")) == (safe, "safe")


@on_each_screen
def test_the_graph_fits_zooms_and_is_reached_from_an_entry(show, book, viewport):
    page = show(book, "#d-t54", viewport=viewport)
    fitted = page.locator("#drawing svg").bounding_box()
    assert fitted["width"] <= viewport["width"] and fitted["height"] <= viewport["height"]
    page.click('#d-t54 a[href="#g-t54"]')
    assert is_in_sight(page, "#g-t54") and page.locator("#g-t54").bounding_box()["height"] >= 24
    page.click("#zoom-fit")
    page.click("#zoom-in")
    assert page.locator("#drawing svg").bounding_box()["height"] > 1.5 * fitted["height"]


def test_the_theme_is_remembered(show, run):
    page = show(run, color_scheme="light")
    page.click("#theme")
    page.reload()
    assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "dark"


def test_a_statement_with_no_table_says_why(run):
    assert "no table, since it could not be run" in render(run, "html")


def test_a_trend_is_plotted_with_its_ratio():
    trend = [Point(10, 1, 1), Point(100, 10, 20), Point(1000, 100, 100)]
    html = render(Results([Result("t", verdict="inconclusive", trend=trend)]), "html")
    lines = dict(re.findall(r'<polyline class="([a-z ]+)" points="([^"]*)"', html))
    assert lines["left side"] == "62.0,110.0 187.0,59.0 312.0,8.0"
    assert lines["ratio"] == "62.0,8.0 187.0,110.0 312.0,8.0"
    assert "information, not a verdict" in html
