"""One headless Chromium, on the real server and the session's Neo4j."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from learner.pipelines.project import initialise
from tests.e2e.workbench.support import LAPTOP, WAIT_MS, launch_chromium
from tests.serving import serving


@pytest.fixture(scope="package")
def browser(database, tiny_wordnet):
    # Playwright runs an event loop in this thread, so whatever may download with one of its own has come first.
    expect.set_options(timeout=WAIT_MS)
    with sync_playwright() as playwright:
        try:
            chromium = launch_chromium(playwright)
        except Error:
            if os.environ.get("CI") == "true":
                raise
            pytest.skip("no browser: install Chromium, or run `playwright install --only-shell chromium`")
        yield chromium
        chromium.close()


@pytest.fixture
def service(scribe):
    with serving(scribe.store) as running:
        yield running


@pytest.fixture
def learning_service(empty_store, tiny_wordnet):
    """With the starter model, for the tests in which text is really analysed."""
    with ThreadPoolExecutor(1) as apart:
        apart.submit(initialise, empty_store, tiny_wordnet).result()
    with serving(empty_store) as running:
        yield running


@pytest.fixture
def visit(browser):
    """Opens a page as someone with a role. A script's error, a breach of the policy or a request elsewhere fails."""
    contexts, faults = [], []

    def open_page(service, path="", role="curator", name=None, **token):
        context = browser.new_context(base_url=service.url, viewport=LAPTOP)
        context.set_default_timeout(WAIT_MS)
        contexts.append(context)
        page = context.new_page()
        page.faults = faults
        own = (service.url, "data:", "blob:")
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.on("console", lambda line: line.type == "error" and _is_ours(line.text) and faults.append(line.text))
        if role:
            secret = service.token(role, name or f"{role} at the workbench", **token)
            context.request.post("/session", headers={"Authorization": f"Bearer {secret}"})
        page.goto(f"/{path}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def _is_ours(logged):
    """The browser also logs each refusal and each cut connection, which several tests bring about."""
    return not logged.startswith("Failed to load resource")
