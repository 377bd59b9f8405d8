from graph.records.documents import Document, Entity, Link
from learner.pipelines import rewording
from learner.pipelines.rewording import reworded

DOCUMENT = Document(
    id="d",
    text="🍷 Porto is a city.\r\n\r\nThe Douro meets the sea.",
    links=(Link("Porto", 2, 7), Link("City", 13, 17), Link("Douro River", 26, 31), Link("Portugal")),
    entities=(Entity(2, 7, "LOC"), Entity(13, 17, "KIND"), Entity(26, 31, "LOC")),
    page_starts=(0, 22),
)


def test_offsets_follow_their_words_through_several_edits():
    text = "Old 🍷 Porto is a big town.\n\nThe Douro meets the ocean."
    edited = reworded(DOCUMENT, text)
    assert [link.start and text[link.start : link.end] for link in edited.links] == ["Porto", None, "Douro", None]
    assert [text[entity.start : entity.end] for entity in edited.entities] == ["Porto", "Douro"]
    assert edited.page_starts == (0, text.index("The"))


def test_the_same_text_is_the_same_document():
    assert reworded(DOCUMENT, DOCUMENT.text) == DOCUMENT


def test_a_rewrite_keeps_only_the_targets(monkeypatch):
    monkeypatch.setattr(rewording, "_MOST_CHANGES", 3)
    targets = tuple(Link(link.target) for link in DOCUMENT.links)
    assert reworded(DOCUMENT, "Anew.") == Document(id="d", text="Anew.", links=targets)
