import json
import re

from playwright.sync_api import expect

from graph.curation.relations import decide
from tests.e2e.workbench.support import assert_usable, becomes, button, pick

PORTO = "new:Porto|instance_hypernym|tiny-city-n"
BRAGA = "new:Braga|instance_hypernym|tiny-city-n"

_DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.querySelector(".drop").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def submit(page, words):
    button(page.get_by_role("dialog"), words).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_finding_a_concept_and_editing_it(service, scribe, visit):
    scribe.text("notes", "Porto is a city. Braga is a city.")
    scribe.do(decide, [PORTO], "accepted")
    page, client = visit(service, "concepts"), service.client()
    page.get_by_role("combobox").press_sequentially("cit")
    expect(page.get_by_role("option").first).to_contain_text("city")
    assert_usable(page)
    page.keyboard.press("Enter")

    drawing = page.locator(".drawing")
    for kind, name in {"known": "region", "accepted": "Porto", "candidate": "Braga"}.items():
        expect(drawing.locator(f".{kind}").first).to_contain_text(name)
    looks = "edges => new Set(edges.map(getComputedStyle).map((s) => s.strokeWidth + s.strokeDasharray)).size"
    assert drawing.locator(".edge").evaluate_all(looks) == 3
    assert_usable(page)

    button(page, "Accept: Braga is a city").click()
    expect(drawing.locator(".accepted")).to_have_count(2)
    button(page, "Add a name").click()
    page.keyboard.type("city\n")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_have_text("“city” already has the name “city”")
    page.get_by_role("dialog").get_by_label("Name").fill("burg")
    submit(page, "Add")
    expect(page.get_by_text("Added a name to city: “burg”")).to_be_visible()
    button(page, "Edit definition").click()
    page.get_by_role("dialog").get_by_label("Definition").fill("a very large town")
    submit(page, "Save")
    button(page, "Add a relation").click()
    page.get_by_role("dialog").get_by_role("combobox").select_option(label="is part of …")
    page.get_by_label("Other concept").click()
    pick(page, "country", "country")
    submit(page, "Add")
    button(page, "Remove the relation: is a kind of region").click()
    expect(page.get_by_text("Hid city is a kind of region")).to_be_visible()
    fields = 'lemmas definition parents { id } relations(type: "holo_part") { nodes { object { id } } }'
    assert client(f'{{ concept(id: "tiny-city-n") {{ {fields} }} }}') == {
        "lemmas": ["city", "burg"],
        "definition": "a very large town",
        "parents": [],
        "relations": {"nodes": [{"object": {"id": "tiny-country-n"}}]},
    }


def test_making_splitting_merging_and_moving_concepts(service, scribe, visit):
    scribe.entry("Mouse", "Mouse is a tool.")
    page, client = visit(service, "concepts?q=hound"), service.client()
    button(page, "New concept").click()
    page.get_by_label("Goes under").click()
    pick(page, "dog", "domestic dog")
    button(page, "Create").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("hound")
    button(page, "Merge").click()
    pick(page, "poodle", "poodle")
    submit(page, "Merge")
    expect(page.get_by_role("heading", level=1)).to_have_text("poodle")
    button(page, "Split").click()
    page.get_by_role("checkbox", name="hound").check()
    submit(page, "Split")
    assert client('{ concept(id: "tiny-poodle-n") { lemmas } }') == {"lemmas": ["poodle"]}

    page.goto("/concept?id=tiny-mouse-n")
    button(page, "About something else?").click()
    pick(page, "", "computer mouse")
    becomes(scribe, "tiny-mouse_device-n|hypernym|tiny-tool-n", "candidate")
    page.goto("/concept?id=nothing")
    expect(page.get_by_role("alert")).to_contain_text("There is no such concept")


def test_switching_a_pattern(service, scribe, visit):
    scribe.text("notes", "Porto is a city. beagle seems a dog.")
    page = visit(service, "patterns")
    expect(page.get_by_role("row").filter(has_text="seems a")).to_contain_text(re.compile("beagle seems a dog.*3.*50%"))
    assert_usable(page)
    page.get_by_role("switch", name="Use X seems a Y").press("Space")
    expect(page.get_by_role("switch", name="Use X seems a Y")).not_to_be_checked()
    assert list(scribe.statuses()) == [PORTO]
    page.get_by_label("In use").select_option("Off")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.get_by_role("link", name="X seems a Y").click()
    page.get_by_role("switch").click()
    expect(page.get_by_text("beagle is a kind of dog")).to_be_visible()
    assert_usable(page)


def test_overview_export_and_the_log(service, scribe, visit):
    scribe.text("notes", "Porto is a city. Braga is a city. beagle seems a dog.")
    scribe.do(decide, [PORTO], "accepted")
    scribe.do(decide, [BRAGA], "rejected", author="second curator")
    page = visit(service, "overview")
    expect(page.get_by_text("2 of 3 claims decided (67%)")).to_be_visible()
    expect(page.locator("tbody td")).to_have_text(["90–100%", "", "50%", "2"])
    assert_usable(page)
    page.get_by_label("Format").select_option("relations")
    page.get_by_role("combobox", name="Relations", exact=True).select_option("accepted")
    with page.expect_download() as downloading:
        button(page, "Download").click()
    assert downloading.value.suggested_filename == "relations.jsonl"
    assert [json.loads(line)["id"] for line in downloading.value.path().read_text().splitlines()] == [PORTO]

    page.get_by_role("link", name="All decisions").click()
    page.get_by_label("Curator’s name").fill("second curator")
    expect(page.locator("main li")).to_contain_text(["Rejected Braga is a city"])
    expect(page.locator("main li")).to_have_count(1)
    assert_usable(page)
    button(page, "Undo decision 2").click()
    expect(page.locator("main li")).to_contain_text("Undone")
    assert scribe.statuses()[BRAGA] == "candidate"


def test_a_document_from_drop_to_removal(learning_service, visit):
    page = visit(learning_service, "documents")
    expect(page.get_by_text("No documents yet")).to_be_visible()
    page.locator("input[type=file]").set_input_files({"name": "empty.txt", "mimeType": "text/plain", "buffer": b""})
    expect(page.get_by_text("empty.txt was not added. The upload is empty")).to_be_visible()
    entry = {"title": "Porto", "text": "Porto is a city in Portugal.\n\n## Wine 🍷\n\n- port\n- more port"}
    entry["links"] = [{"target": "Oporto", "start": 0, "end": 5}, {"target": "Port wine", "start": 43, "end": 47}]
    page.evaluate(_DROP, ["places.jsonl", json.dumps(entry) + "\n{broken\n"])
    expect(page.get_by_text("1 document added")).to_be_visible()
    expect(page.locator("details")).to_contain_text("line 2")
    assert_usable(page)

    page.get_by_role("link", name="Porto").click()
    expect(page.locator(".margin")).to_contain_text("Porto is a city")
    expect(page.get_by_role("heading", level=2)).to_have_text("Wine 🍷")
    assert_usable(page)
    button(page, "Edit").click()
    page.get_by_role("dialog").get_by_label("Text").fill(entry["text"].replace("city", "river"))
    submit(page, "Save")
    stored = learning_service.client()('{ document(id: "Porto") { text links { start end } } }')
    assert [stored["text"][link["start"] : link["end"]] for link in stored["links"]] == ["Porto", "port"]
    gained, lost = (page.locator("section").filter(has_text=title) for title in ("Gained", "Lost"))
    expect(gained).to_contain_text(re.compile("Porto is a river.*Porto is a river in Portugal."))
    expect(lost).to_contain_text(re.compile("Porto is a city.*Porto is a city in Portugal."))
    assert_usable(page)

    page.goto("/try")
    page.get_by_label("Text", exact=True).fill("The cello is a stringed instrument.")
    page.get_by_label("Title").fill("Cello")
    button(page, "Find relations").click()
    expect(page.locator(".margin")).to_contain_text(re.compile("cello is a kind of stringed instrument", re.I))
    assert_usable(page)

    page.goto("/overview")
    button(page, "Learn again").click()
    submit(page, "Start")
    expect(page.get_by_text(re.compile("is now in use|came out the same"))).to_be_visible()

    page.goto("/document?id=Porto")
    button(page, "Remove").click()
    button(page, "Remove it").click()
    expect(page.get_by_text("No documents yet")).to_be_visible()
    page.goto("/")
    expect(page.get_by_text("Nothing to review")).to_be_visible()
    assert_usable(page)
