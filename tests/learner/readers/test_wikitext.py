import random

import pytest

from graph.errors import LimitExceeded
from graph.records.documents import GAP, validate
from learner.readers.wiki.links import Namespaces
from learner.readers.wiki.wikitext import to_document


def convert(wikitext, title="Owl"):
    return validate(to_document(wikitext, id="1", title=title, kind=None, namespaces=Namespaces.of({})))


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        ("'''Owl''''s ''wing''", "Owl's wing"),
        ("It is {{convert|5|to|10|km2|mi|abbr=on}} or {{cvt|6|ft|2|in|m}}.", "It is 5 to 10 km² or 6 ft 2 in."),
        ("A {{lang|fr|hibou}} is a {{nowrap|1=night bird}}.", "A hibou is a night bird."),
        ("{{As of|2020|5}}, 10<sup>9</sup> of {{formatnum:1200}}", "As of May 2020, 10^9 of 1200"),
        ("An owl is a {{mystery|x}} bird.", f"An owl is a {GAP} bird."),
        ("An owl is a\n{{mystery}}\nbird.", f"An owl is a {GAP} bird."),
        ("An owl is <math>x^{{2}}</math> big.", f"An owl is {GAP} big."),
        ("An owl{{citation needed|date=May}} flies.{{mystery}} It hunts.", "An owl flies. It hunts."),
        ("Owl ({{IPAc-en|aʊ|l}}; {{respell|OWL}}) is", "Owl is"),
        ("Owl ({{IPA|en|aʊl}}, French: {{mystery}}; see [[Owl (bird)|it]]), a bird", "Owl (see it), a bird"),
        ("Call main() now", "Call main() now"),
        ("{{Birdbox\n| a = [[b]]\n| c = {{d|e}}\n}}\n{{mystery}}'''Owl''' is", "Owl is"),
        ('A<ref name="a/b">{{cite|x}}</ref> b<ref name=c/> c<!-- {{ --> d', "A b c d"),
        ("A [[File:O.jpg|thumb|An [[owl]] [http://a.org b]]]b [[Category:Owls]][[fr:Hibou]][[Bild:O.png]]", "A b"),
        ("See [http://example.org the site][http://example.org].", "See the site."),
        ("A\n{| class=x\n| b\n{|\n| c\n|}\nd\n|}\nE", "A\n\nE"),
        ("{|\n| b\n{{end}}\n== Life ==\nE", "## Life\n\nE"),
        ("<nowiki>[[a]] ''b''</nowiki> R&amp;D&nbsp;&lt;b&gt; x < y __NOTOC__", "[[a]] ''b'' R&D <b> x < y"),
        (
            "One\nline.\n\nParts:\n* a\n** b\n# c\n=== More ===\n: d",
            "One line.\n\nParts:\n\n- a\n- b\n- c\n\n## More\n\nd",
        ),
        ("A.\n== See also ==\n* [[Bat]]\n== Diet ==\n* voles", "A.\n\n## Diet\n\n- voles"),
        ("A {{broken|x = y\n\nB [[c]].", f"A {GAP}\n\nB c."),
        ("{{Infobox|a=[[b}}A.", "A."),
    ],
)
def test_prose(wikitext, text):
    assert convert(wikitext).text == text


def test_links_keep_their_anchors(anchors):
    document = convert(
        "🦉 {{nowrap|[[bird]]s}} ({{IPAc-en|x}}) eat [[House_mouse#Diet|''mice'']], [[AT&amp;T]], [[Bat (animal)|]], "
        "[[#Life|this]], [[wikt:vole|voles]], [[:Category:Owls|owls]] and [[Star Trek: Voyager]]."
    )
    assert document.text == "🦉 birds eat mice, AT&T, Bat, this, voles, owls and Star Trek: Voyager."
    assert anchors(document) == [
        ("birds", "bird"),
        ("mice", "House mouse"),
        ("AT&T", "AT&T"),
        ("Bat", "Bat (animal)"),
        ("Star Trek: Voyager", "Star Trek: Voyager"),
    ]


@pytest.mark.parametrize(
    ("wikitext", "title", "kind"),
    [
        ("Owl may be: {{Disambiguation|geo}}", "Owl", "disambiguation"),
        ("Owl may be:", "Owl (disambiguation)", "disambiguation"),
        ("An [[owl]]{{disambiguation needed}} <!-- {{dab}} -->", "Owl", "entry"),
        ("#redirect [[Barn_owl#Diet]] {{R from plural}}", "Owls", "redirect"),
        ("#First [[item]]", "Owl", "entry"),
    ],
)
def test_kinds(wikitext, title, kind):
    document = convert(wikitext, title)
    assert (document.kind, document.redirect) == (kind, "Barn owl" if kind == "redirect" else None)


@pytest.mark.parametrize("markup", ["{{", "[[a|", "{{a|[[b|", "{{{"])
def test_a_page_of_unclosed_markup_is_refused(markup):
    with pytest.raises(LimitExceeded, match="nested or left open"):
        convert(markup * 40_000)


def test_no_markup_breaks_offsets_or_leaks_a_mark():
    pieces = (
        "{{ }} [[ ]] [ ] | {| |} <ref> </ref> <!-- --> '' ( ) , ; = * &#1; {{flag| [[File:a| [[a]] <li> \x01 \x03 owl"
    )
    pieces = [*pieces.split(), " ", "\n", "\n\n"]
    generator = random.Random(0)
    for _ in range(3000):
        document = convert("".join(generator.choices(pieces, k=20)))
        assert not set(document.text) & set("\x01\x02\x03\x04")
        for link in document.links:
            anchor = document.text[link.start : link.end]
            assert anchor == anchor.strip() and "\n" not in anchor
