import re

import pytest
from playwright.sync_api import expect

from graph.curation.relations import decide
from graph.records.documents import Document
from tests.e2e.workbench.support import assert_usable, becomes, button, headline, pick
from tests.support import PATTERNS

PORTO = "new:Porto|instance_hypernym|tiny-city-n"
PORTO_IN_PORTUGAL = "new:Porto|holo_part|tiny-portugal-n"
BEAGLE = "new:Beagle|hypernym|tiny-dog-n"


@pytest.fixture
def queue(scribe):
    """Three claims, in falling confidence."""
    scribe.entry("Porto", "Porto is a city. Porto is part of Portugal.")
    scribe.text("notes", "beagle seems a dog.")


def test_deciding_skipping_and_undoing_by_keyboard(service, scribe, visit, queue):
    page = visit(service)
    expect(headline(page)).to_have_text("Porto is a city")
    expect(page.locator(".meaning.object .trail")).to_contain_text(re.compile("entity.*region.*cityPorto"))
    expect(page.locator("figcaption")).to_contain_text("X is a Y, right 90% of the time")
    expect(page.locator("main")).not_to_contain_text(re.compile("tiny-|new:|hypernym"))
    assert_usable(page)

    page.keyboard.press("a")
    expect(headline(page)).to_have_text("Porto is part of Portugal")
    page.keyboard.press("s")
    expect(headline(page)).to_have_text("beagle is a kind of dog")
    page.keyboard.press("n")
    page.keyboard.type("a rash guess\n")  # Its letters are shortcuts too, and must not act.
    expect(button(page, "Note ✓")).to_be_visible()
    page.keyboard.press("r")
    expect(page.get_by_text("You passed over 1 claim.")).to_be_visible()
    becomes(scribe, BEAGLE, "rejected")
    assert scribe.statuses() == {PORTO: "accepted", PORTO_IN_PORTUGAL: "candidate", BEAGLE: "rejected"}
    assert service.client()("{ decisions { nodes { note } } }")["nodes"] == [{"note": "a rash guess"}, {"note": None}]

    page.keyboard.type("uuu")
    expect(headline(page)).to_have_text("Porto is a city")
    becomes(scribe, PORTO, "candidate")
    assert set(scribe.statuses().values()) == {"candidate"}
    expect(page.locator(".tally")).to_have_text("3 claims")


def test_cards_move_on_and_back_before_the_server_answers(service, scribe, visit, queue):
    page, held = visit(service), []
    expect(headline(page)).to_have_text("Porto is a city")
    page.route("**/graphql", lambda route: held.append(route))
    page.keyboard.type("aaur")
    expect(headline(page)).to_have_text("beagle is a kind of dog")
    expect(page.get_by_text("Saving…")).to_be_visible()
    assert set(scribe.statuses().values()) == {"candidate"}

    page.unroute("**/graphql")  # Which lets the held request go.
    expect(page.get_by_text("Saving…")).to_be_hidden()
    assert scribe.statuses() == {PORTO: "accepted", PORTO_IN_PORTUGAL: "rejected", BEAGLE: "candidate"}


def test_a_conflict_and_a_lost_connection_wait_to_be_dealt_with(service, scribe, visit, queue):
    page = visit(service)
    expect(headline(page)).to_have_text("Porto is a city")
    scribe.do(decide, [PORTO], "rejected", author="a colleague")
    page.keyboard.press("a")
    unsaved = page.get_by_role("alert")
    expect(unsaved).to_contain_text("“Porto” is a “city” is already rejected by a colleague")
    page.route("**/graphql", lambda route: route.abort())
    page.keyboard.type("ar")
    expect(unsaved).to_contain_text("3 decisions were not saved")
    page.unroute("**/graphql")

    page.goto("/overview")
    expect(unsaved).to_contain_text("3 decisions were not saved")
    assert_usable(page)
    button(page, "Overrule").click()
    button(page, "Send them again").click()
    becomes(scribe, BEAGLE, "rejected")
    assert scribe.statuses() == {PORTO: "accepted", PORTO_IN_PORTUGAL: "accepted", BEAGLE: "rejected"}
    expect(unsaved).to_be_hidden()


def test_cycles_and_redundancy_are_explained(service, scribe, visit):
    scribe.text("notes", "hound is a beagle. beagle is part of pack. beagle seems a hound.")
    scribe.text("more", "Porto is a capital. Porto seems a city.")
    page = visit(service, "?max=60")
    expect(headline(page)).to_have_text("beagle is a kind of hound")
    scribe.do(decide, ["new:Hound|hypernym|new:Beagle", "new:Porto|instance_hypernym|tiny-capital-n"], "accepted")
    page.keyboard.type("aa")
    unsaved = page.get_by_role("alert").get_by_role("listitem")
    expect(unsaved).to_contain_text(["would make a loop", "is redundant"])
    expect(unsaved.first.get_by_role("button")).to_have_text(["Let it go"])
    button(unsaved.first, "Let it go").click()
    button(unsaved, "Accept anyway").click()
    becomes(scribe, PORTO, "accepted")

    page.reload()
    expect(page.locator("article")).to_contain_text("would make a loop")
    expect(button(page, "Accept")).to_be_disabled()


def test_marks_count_code_points_and_markup_stays_text(service, scribe, visit):
    markup = "<img src=x onerror=alert(1)>"
    scribe.entry(f"{markup}😀", f"𠮷😀 <b>first</b>. {markup}😀 is a city.")
    page = visit(service)
    expect(page.locator("blockquote mark")).to_have_text([f"{markup}😀", "city"])
    page.locator("figcaption a").first.click()
    expect(page.locator(".passage mark")).to_have_text([f"{markup}😀", "city"])
    expect(page.locator(".passage")).to_contain_text("𠮷😀 <b>first</b>.")
    expect(page.locator("main img, main b")).to_have_count(0)
    button(page, f"Reject: {markup}😀 is a kind of city").press("Enter")
    expect(page.locator(".margin :focus")).to_have_text("Rejected")


def test_another_sense_another_relation_and_a_duplicate(service, scribe, visit):
    scribe.text("notes", "trackball is a mouse. Porto is part of city. stringed-instruments seems a tool.")
    page = visit(service)
    expect(headline(page)).to_have_text("trackball is a kind of mouse")
    page.keyboard.press("o")
    expect(page.get_by_role("listbox").get_by_role("option")).to_contain_text(["computer mouse"])
    assert_usable(page)
    page.keyboard.press("Enter")
    becomes(scribe, "new:Trackball|hypernym|tiny-mouse_device-n", "accepted")
    page.keyboard.press("t")
    pick(page, "is a c", "Porto is a city")
    becomes(scribe, PORTO, "accepted")

    expect(page.get_by_text("would be new. Is it one of these?")).to_be_visible()
    page.keyboard.type("m\n")
    expect(headline(page)).to_have_text(re.compile("stringed.instruments? is a kind of tool"))
    expect(page.get_by_text("would be new")).to_be_hidden()
    assert "tiny-stringed_instrument-n|hypernym|tiny-tool-n" in scribe.statuses()
    page.keyboard.press("u")
    expect(page.get_by_text("would be new")).to_be_visible()


def test_filters_live_in_the_address(service, scribe, visit, queue):
    scribe.write(Document(id="pets", text="fox seems a domestic animal. fox seems a domestic animal."), source="pets")
    scribe.text("rivers", "Douro is a river. Douro seems a river.")
    page = visit(service)
    for address, claims, first in [
        ("type=holo_part", "1 claim", "Porto is part of Portugal"),
        ("min=75&max=85", "1 claim", "Porto is part of Portugal"),
        (f"pattern={PATTERNS['is a'].id}&subject=instance", "2 claims", "Douro is a river"),
        ("source=pets", "1 claim", "fox is a kind of domestic animal"),
        ("sentences=2", "1 claim", "Douro is a river"),
        ("concepts=new&order=uncertainty", "4 claims", "beagle is a kind of dog"),
    ]:
        page.evaluate("to => { history.pushState(null, '', to); dispatchEvent(new Event('popstate')) }", f"?{address}")
        expect(page.locator(".tally")).to_have_text(claims)
        expect(headline(page)).to_have_text(first)

    button(page, "Missing links").click()
    expect(headline(page)).to_have_text("fox is a kind of domestic animal")
    page.keyboard.press("f")
    page.get_by_label("Part of the taxonomy").click()
    pick(page, "regi", "region")
    assert_usable(page)
    button(page, "Apply").click()
    expect(page.get_by_text("Nothing matches these filters")).to_be_visible()
    expect(page).to_have_url(re.compile("links=missing&under=tiny-region-n$"))
    page.reload()
    button(page, "Remove the filter Under region").click()
    expect(headline(page)).to_have_text("fox is a kind of domestic animal")
    page.go_back()
    expect(page.get_by_text("Nothing matches these filters")).to_be_visible()


def test_a_rejection_can_be_found_and_taken_back(service, scribe, visit, queue):
    scribe.do(decide, [BEAGLE], "rejected", note="too hasty")
    page = visit(service)
    button(page, "Rejected").click()
    expect(page.locator("article")).to_contain_text(re.compile("Rejected by first curator.*too hasty"))
    page.keyboard.press("b")
    becomes(scribe, BEAGLE, "candidate")


def test_deciding_groups(service, scribe, visit):
    towns = [f"Town {chr(65 + number) * 5}" for number in range(26)]
    scribe.text("towns", " ".join(f"{town} is a city." for town in ["Lisbonn", *towns]))
    scribe.text("devices", "trackball seems a mouse. touchpad seems a mouse.")
    page = visit(service, "?view=parent")
    cities, mice = page.locator(".group").first, page.locator(".group").last
    cities.get_by_text("27 claims").click()
    expect(cities.get_by_label("Lisbonn is a city")).not_to_be_checked()
    expect(cities).to_contain_text("May be the same as “Lisbon”")
    assert_usable(page)
    cities.get_by_label("Town AAAAA is a city").uncheck()
    button(page, "Reject 23 ticked").click()
    expect(cities.locator("summary")).to_contain_text("4 claims")
    button(page.locator(".toasts"), "Undo").click()
    expect(cities.locator("summary")).to_contain_text("27 claims")

    button(page, "Accept all 27…").click()
    expect(page.get_by_role("dialog")).to_contain_text("1 more would add a concept that looks like an existing one")
    button(page, "Accept 26 claims").click()
    expect(cities.locator("summary")).to_contain_text("1 claim")

    mice.get_by_text("2 claims").click()
    button(mice, "Other sense…").click()
    pick(page, "", "computer mouse")
    expect(mice).to_contain_text("Nothing is left in this group.")
    accepted = {found for found, status in scribe.statuses().items() if status == "accepted"}
    assert len(accepted) == 28
    assert {f"new:{name}|hypernym|tiny-mouse_device-n" for name in ("Trackball", "Touchpad")} < accepted

    button(page, "By pattern").click()
    expect(page.locator(".group summary")).to_contain_text([re.compile("X is a Y.*1 claim")])

    page.goto("/decisions?action=accept")
    button(page, "Undo its whole group…").click()
    button(page, "Undo 26 decisions").click()
    becomes(scribe, "new:Town_AAAAA|instance_hypernym|tiny-city-n", "candidate")
