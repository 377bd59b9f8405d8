"""Finding a browser, and checking a page as a whole."""

import shutil

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.serving import eventually

LAPTOP = {"width": 1366, "height": 768}
TABLET = {"width": 768, "height": 1024}
WAIT_MS = 60_000

_AXE = Axe()


def launch_chromium(playwright):
    """The one on PATH, or else Playwright's own."""
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    return playwright.chromium.launch(executable_path=found, args=["--disable-gpu"])


def assert_usable(page, exclude=None):
    """No finding of axe-core, in light on a laptop or in dark on a tablet, and nothing wider than the window."""
    expect(page.locator("[aria-busy], .loading")).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.axe_script)
    run = "context => axe.run(context ?? document, {resultTypes: ['violations']}).then((found) => found.violations)"
    for scheme, size in (("dark", TABLET), ("light", LAPTOP)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size(size)
        violations = page.evaluate(run, exclude and {"exclude": [exclude]})
        assert [(scheme, found["id"], [node["html"] for node in found["nodes"]]) for found in violations] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def headline(page):
    return page.locator(".headline")


def pick(page, typed, option):
    """In the picker that has the keyboard."""
    page.keyboard.type(typed)
    page.get_by_role("listbox").get_by_role("option").filter(has_text=option).first.click()


def becomes(scribe, relation_id, status):
    eventually(lambda: scribe.statuses().get(relation_id) == status)
