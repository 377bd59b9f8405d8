import bz2
import pickle
from xml.sax.saxutils import escape

import pytest

from learner.readers import read_lazily

HEAD = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.99/">
<siteinfo><dbname>dewiki</dbname><namespaces><namespace key="0"/><namespace key="1">Diskussion</namespace>
<namespace key="6">Datei</namespace><namespace key="14">Kategorie</namespace></namespaces></siteinfo>"""
TAIL = "</mediawiki>"


def page(number, title, *texts, namespace=0, more=""):
    revisions = "".join(f"<revision><id>99</id><novel/><text>{escape(text)}</text></revision>" for text in texts)
    return f"<page><title>{title}</title><ns>{namespace}</ns><id>{number}</id>{more}{revisions}</page>\n"


OWL = page(1, "Eule", "Alt.", "Ein [[Vogel]].[[Datei:E|mini|Bild]][[kategorie:Tier]]")
BAT = page(2, "Fledermaus", "Ein Tier.")


def test_every_stream_and_only_the_newest_revision_of_articles(read_as, anchors):
    redirect = page(3, "Eulen", "#WEITERLEITUNG [[Eule]]", more='<redirect title="Eule"/>')
    streams = [HEAD, OWL, page(4, "Diskussion:Eule", "Hallo", namespace=1), redirect + TAIL]
    owl, owls = read_as("dump.xml-p1p4.bz2", b"".join(bz2.compress(stream.encode()) for stream in streams))
    assert (owl.id, owl.kind, owl.text, anchors(owl)) == ("dewiki/1", "entry", "Ein Vogel.", [("Vogel", "Vogel")])
    assert (owls.kind, owls.title, owls.redirect) == ("redirect", "Eulen", "Eule")


def test_a_hostile_page_is_named_and_the_rest_goes_on(read_as):
    problem, bat = read_as("dump.xml", HEAD + page(1, "Böse", "{{a|[[b|" * 10_000) + BAT + TAIL)
    assert "dump.xml, page 'Böse': skipped" in str(problem) and not problem.fatal
    assert bat.text == "Ein Tier."


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (HEAD + OWL + BAT[:-30], "cut short or damaged at line 4"),
        (HEAD + OWL + "<page>&nbsp;</page>" + BAT + TAIL, "line 4"),
        (bz2.compress((HEAD + OWL).encode()) + bz2.compress((BAT + TAIL).encode())[:50], "cut short"),
    ],
    ids=["plain", "malformed", "compressed"],
)
def test_a_broken_dump_gives_its_whole_pages_and_says_where_it_ends(read_as, content, cause):
    owl, problem = read_as("dump.xml", content)
    assert owl.title == "Eule"
    assert problem.fatal and cause in problem.message and "'Eule'" in problem.message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("<feed><doc><title>Eule</title><abstract>Ein Vogel.</abstract></doc></feed>", "dump of abstracts"),
        (HEAD + '<page><ns>0</ns><revision><text bytes="9" id="5"/></revision></page>' + TAIL, "stub dump"),
        (HEAD + "<logitem/>" + TAIL, "dump of logs"),
        ("-- MySQL dump 10.19", "database tables"),
        (HEAD + page(4, "Diskussion:Eule", "Hallo", namespace=1) + TAIL, "no articles"),
    ],
    ids=range(5),
)
def test_a_wrong_kind_of_dump_is_named(problem_in, content, cause):
    assert cause in problem_in("dump.xml", content)


def test_an_entity_cannot_pull_in_a_file(read_as, tmp_path):
    (tmp_path / "private").write_text("hidden words")
    doctype = f'<!DOCTYPE mediawiki [<!ENTITY x SYSTEM "{(tmp_path / "private").as_uri()}">]>'
    (problem,) = read_as("dump.xml", doctype + HEAD + BAT.replace("Tier.", "Tier.&x;") + TAIL)
    assert "not well-formed" in problem.message and "hidden words" not in problem.message


def test_a_pending_page_travels_and_its_fingerprint_follows_all_that_shapes_it(tmp_path):
    def pending(content, name="a.xml", **options):
        (tmp_path / name).write_text(HEAD + content + TAIL)
        return next(read_lazily(tmp_path / name, **options))

    bat = pending(BAT)
    assert (bat.id, bat.size, pickle.loads(pickle.dumps(bat)).convert().text) == ("dewiki/2", 9, "Ein Tier.")
    assert pending(BAT, "b.xml").fingerprint == bat.fingerprint
    changed = [pending(BAT.replace("Tier", "Ding")), pending(BAT.replace("maus", "tier")), pending(BAT, kind="text")]
    assert bat.fingerprint not in [other.fingerprint for other in changed]


def test_a_wikitext_file_is_split_at_top_level_headings(read_as):
    owl, bat = read_as(
        "x", "<!--\n= No =\n-->\n= Owl =\nA bird.\n== Diet ==\nVoles.\n= Bat =\nA mammal.", name="a.wiki"
    )
    assert (owl.id, owl.text, bat.title) == ("a.wiki#Owl", "A bird.\n\n## Diet\n\nVoles.", "Bat")
