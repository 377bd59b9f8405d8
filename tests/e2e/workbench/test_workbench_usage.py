from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.e2e.workbench.support import assert_usable, button
from tests.usage_corpus import add, corpus, learn


def prepare(store):
    add(store, corpus())
    learn(store, "terms")
    learn(store, "frames")


def test_a_curator_edits_a_cluster_and_validates_a_class(learning_service, visit):
    with ThreadPoolExecutor(1) as apart:
        apart.submit(prepare, learning_service.store).result()
    page = visit(learning_service, "terms")
    card = page.get_by_role("article").filter(has_text="goat")
    card.get_by_text("Senses and example sentences").click()
    expect(card.locator("mark").filter(has_text="goat").first).to_be_visible()
    assert_usable(page)
    button(page, "Edit mammal").click()
    page.get_by_role("dialog").get_by_label("Name").fill("<b>pet</b>")
    page.get_by_role("dialog").get_by_label("horse").uncheck()
    button(page.get_by_role("dialog"), "Accept").click()
    expect(card).to_have_count(0)
    page.get_by_label("Status").select_option("ACCEPTED")
    expect(card.get_by_role("heading")).to_have_text("<b>pet</b>")
    expect(card.locator("s")).to_have_text("horse")
    button(page, "Split <b>pet</b>").click()
    page.get_by_role("dialog").get_by_label("goat").check()
    page.get_by_role("dialog").get_by_label("Name").fill("livestock")
    button(page.get_by_role("dialog"), "Split").click()
    expect(page.get_by_role("article")).to_have_count(2)
    button(page, "Undo").click()
    expect(page.get_by_role("article")).to_have_count(1)

    page.goto("/frames?q=wash")
    expect(page.get_by_role("heading", name="What “wash” takes")).to_be_visible()
    row = page.get_by_role("article").get_by_role("row").filter(has_text="wash + object")
    expect(row).to_contain_text("rabbit")
    assert_usable(page)
    button(page, "Remove wash + object").click()
    expect(row).not_to_contain_text("rabbit")
    button(page, "Accept mammal").click()
    expect(page.get_by_role("article")).to_have_count(0)
