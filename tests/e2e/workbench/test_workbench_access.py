import re

import httpx
from playwright.sync_api import expect

from api.web import sign_in_link
from api.web.screens import SCREENS
from graph.curation.relations import decide
from tests.e2e.workbench.support import assert_usable, button, headline
from tests.support import PATTERNS


def test_signing_in_and_out(service, visit):
    page = visit(service, "concepts?q=dog", role=None)
    page.get_by_label("Access token").fill("wg_wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("That token is not known")
    assert_usable(page)
    secret = service.token("curator")
    page.get_by_label("Access token").fill(f" {secret} ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("combobox")).to_have_value("dog")
    [cookie] = page.context.cookies()
    assert (cookie["httpOnly"], cookie["sameSite"]) == (True, "Strict")
    assert secret not in page.content() + cookie["value"] + page.evaluate("JSON.stringify(localStorage)")

    without_csrf = """fetch("graphql", {
      method: "POST", headers: {"Content-Type": "application/json"}, body: '{"query": "{ viewer { name } }"}'
    }).then((response) => response.status)"""
    assert page.evaluate(without_csrf) == 403
    assert (
        page.evaluate("() => { try { document.body.innerHTML = '<b>' } catch (error) { return error.name } }")
        == "TypeError"
    )
    page.faults.clear()  # The browser has logged that refusal.

    button(page, "Theme: system").click()
    button(page, "Theme: light").click()
    button(page, "Sign out").click()
    expect(page.get_by_label("Access token")).to_be_visible()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    assert page.context.cookies() == []

    # `next` names a page, never a whole address.
    page.goto(sign_in_link(service.url, secret).replace("#", f"?next={service.url}/concepts#"))
    expect(page).to_have_url(f"{service.url}/")


def test_no_page_is_served_to_a_stranger(service):
    with httpx.Client(base_url=service.url, trust_env=False) as stranger:
        for screen in SCREENS:
            assert stranger.get(f"/{screen.path}").headers["location"].startswith("./sign-in")
        assert stranger.get("/explorer/graphiql.js").status_code == 401
        assert "script-src 'self';" in stranger.get("/sign-in").headers["content-security-policy"]


def test_an_admin_gives_and_revokes_access(service, visit):
    admin = visit(service, "tokens", role="admin")
    button(admin, "Give access").click()
    admin.get_by_role("dialog").get_by_label("Name").fill("a guest")
    button(admin, "Make the token").click()
    link = admin.get_by_label("Sign-in link").input_value()
    button(admin, "Done").click()
    guest = visit(service, link.removeprefix(f"{service.url}/"), role=None)
    expect(guest.get_by_text("Nothing to review")).to_be_visible()
    assert guest.url == f"{service.url}/"
    guest.goto("/tokens")
    expect(guest.get_by_text("This page is not open to you")).to_be_visible()
    guest.get_by_role("link", name="Concepts").click()

    button(admin, "Revoke a guest").click()
    button(admin, "Revoke").click()
    expect(admin.get_by_role("row").filter(has_text="a guest")).to_contain_text("Revoked")
    assert_usable(admin)
    guest.get_by_role("combobox").fill("dog")
    expect(guest.get_by_text("You have been signed out")).to_be_visible()


def test_readers_see_only_what_they_can_use(service, scribe, visit):
    scribe.entry("Porto", "Porto is a city. Porto is part of Portugal. Porto seems a capital.")
    scribe.do(decide, ["new:Porto|holo_part|tiny-portugal-n"], "accepted")
    page = visit(service, role="reader")
    expect(headline(page)).to_have_text("Porto is a city")
    page.keyboard.type("ars")
    expect(headline(page)).to_have_text("Porto is a capital")
    expect(page.locator(".commands button")).to_contain_text(["Next", "Back"])
    expect(page.locator(".commands button")).to_have_count(2)
    assert list(scribe.statuses().values()).count("candidate") == 2

    for path, sign, controls in [
        ("concept?id=new:Porto", "History", []),
        ("patterns", "seems a", []),
        (f"pattern?id={PATTERNS['is a'].id}", "Porto is a city", []),
        ("documents", "Porto", []),
        ("document?id=Porto", "Porto is part of Portugal", ["Text", "Changes"]),
        ("overview", "Accepted Porto", ["Download"]),
    ]:
        page.goto(f"/{path}")
        expect(page.locator("main")).to_contain_text(sign)
        expect(page.locator(".loading")).to_have_count(0)
        expect(page.locator("main button")).to_have_text(controls)

    page = visit(service, role="reader", name="an application", vocabulary_only=True)
    expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(["Concepts", "Query explorer"])
    page.get_by_role("combobox").press_sequentially("Porto\n")
    expect(page.locator(".drawing")).to_contain_text("Portugal")
    expect(page.locator("main")).not_to_contain_text(re.compile("city|History"))


def test_the_query_explorer_runs_under_the_policy(service, visit):
    page = visit(service, "explorer", role="reader")
    page.get_by_role("button", name="Execute query").click()
    expect(page.locator(".result-window")).to_contain_text("tiny-city-n")
    page.get_by_role("button", name="Show Documentation Explorer").click()
    expect(page.locator(".graphiql-doc-explorer")).to_contain_text("Mutation")
    assert_usable(page, exclude=".graphiql-container")
