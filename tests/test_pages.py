"""The HTML pages, in real Chromium."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from .support import IN_PLACE, PLAIN, grader, put_case, put_solution, shipped

MARKUP = "</script><img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page_of(browser):
    """Runs a command and opens its page, which may log no error and request nothing."""
    page, trouble = browser.new_page(), []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", lambda error: trouble.append(error.message))
    page.on("request", lambda r: r.url.endswith("page.html") or trouble.append(r.url))

    def page_of(*arguments):
        grader(*arguments, "--html", "page.html")
        page.goto(Path("page.html").resolve().as_uri())
        return page

    yield page_of
    page.close()
    assert trouble == []


def test_the_slider_and_the_keyboard_drive_the_grid_and_the_equation(page_of):
    page = page_of("show", "example-1")
    cells = page.locator(".grid button")
    expect(cells.nth(12)).to_have_text("−7.0902")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#chosen")).to_have_text("(0,1)")
    for key in ("Tab", "Home", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("#number")).to_have_text("2")
    expect(page.locator("#change")).to_have_text("0.9")
    expect(cells.nth(1)).to_have_text("−1.6750")
    lines = page.locator("#equation code")
    expect(lines.nth(2)).to_have_text("+ 0.25 × (−1 + 0.9 × 0.0000)")
    expect(lines.nth(3)).to_have_text("+ 0.25 × (−1 + 0.9 × −1.0000)")
    expect(lines.last).to_have_text("= −1.6750")


def test_value_iteration_has_a_page_too(page_of):
    page = page_of("show", "worksheet")
    page.locator("#sweep").fill("1")
    page.locator(".grid button").nth(3).click()
    expect(page.locator("#equation code").first).to_have_text("1 + 0.9 × max(")
    expect(page.locator("#equation code").last).to_have_text("= 1.90")


def test_a_long_run_is_sampled_and_keeps_its_last_sweep(page_of):
    page = page_of("show", "--policy", "down", "--gamma", "0.99965")
    assert Path("page.html").stat().st_size < 10**6
    expect(page.locator("#number")).to_have_text("19734")  # 1 + ceil(log(0.001) / log(gamma))


def test_the_report_shows_three_grids_and_the_diagnosis(page_of):
    page = page_of("run", IN_PLACE, "--case", "example-1")
    expect(page.locator(".diagnosis")).to_contain_text("in-place")
    for grid, centre in (
        ("Expected", "-7.0902"),
        ("Returned", "-7.0927"),
        ("Difference", "-0.0025"),
    ):
        expect(page.get_by_label(grid).first.locator("td").nth(12)).to_have_text(centre)
    expect(page.get_by_label("Returned").first.locator(".wrong")).to_have_count(21)


def test_a_class_shares_one_page_and_its_text_stays_text(page_of):
    page = page_of("run", PLAIN, put_solution(f"print({MARKUP!r}); return 0", "<b>.py"))
    expect(page.locator(".result")).to_have_count(2)
    page.get_by_role("link", name="<b>.py").click()
    expect(page.locator("pre").first).to_have_text(MARKUP)


def test_a_description_stays_text(page_of):
    path = put_case("mine", shipped("example-3") | {"description": MARKUP})
    expect(page_of("show", path).locator("header")).to_contain_text(MARKUP)


@pytest.mark.parametrize("arguments", [("show", "example-1"), ("run", IN_PLACE, PLAIN)])
def test_a_narrow_window_needs_no_sideways_scrolling(page_of, arguments):
    page = page_of(*arguments)
    page.set_viewport_size({"width": 320, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
