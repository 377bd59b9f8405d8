import pytest

from graph.records.documents import GAP

CONTENT = """<h1>Barn owls</h1><p>The barn <b>owl</b> eats <a href="/animals/field-vole.html">field
voles</a>, <a href="/p?id=3">mice</a> &amp; moths.<script>track()</script></p><span hidden>Hidden</span>
<h2 id="social-life">Parts</h2><ul><li><p>beak</p></li><li>wing<ul><li>feather</li></ul></li></ul>
One<br>line<br><br>Café"""


@pytest.mark.parametrize(
    "body",
    [
        f"<header>Site</header><main>{CONTENT}<aside>Buy</aside></main><p>Elsewhere</p>",
        f"<nav>Home</nav><article>{CONTENT}<div class='share-buttons'>Share</div></article><footer>Legal</footer>",
        f"<div id='header'>Site</div><div class='with-sidebar'><div id='sidebar'>Links</div>{CONTENT}</div>",
    ],
    ids=["main", "article", "divs"],
)
def test_the_main_text_with_its_lists_and_links(document_in, anchors, body):
    document = document_in("a.html", f"<!DOCTYPE html><title>Owls | Site</title><body>{body}")
    assert document.text == (
        "## Barn owls\n\nThe barn owl eats field voles, mice & moths.\n\n## Parts\n\n- beak\n- wing\n- feather\n\n"
        "One line\n\nCafé"
    )
    assert anchors(document) == [("field voles", "field vole")]
    assert (document.title, document.kind) == ("Barn owls", "text")


def test_a_saved_wiki_page_is_an_entry(document_in, anchors):
    document = document_in(
        "saved",
        """<!DOCTYPE html><title>Owl - Wikipedia</title><h1 id="firstHeading">Owl</h1><div id="mw-content-text">
<div class="hatnote">For the poem, see elsewhere.</div><table class="infobox"><tr><td>Order</table>
<p>An <b>owl</b> (<span class="IPA"><a href="/wiki/Help:IPA/English">/aʊl/</a></span>) is a
<a href="https://en.wikipedia.org/wiki/Bird_of_prey">raptor</a><sup class="reference">[1]</sup> of
<span class="mwe-math-element"><img alt="x"></span>
<a class="new" href="/w/index.php?title=Gram&amp;redlink=1">grams</a>
<a href="/wiki/File:Owl.jpg">each</a>.<sup>[<i>citation needed</i>]</sup></p>
<h2>See also<span class="mw-editsection">[edit]</span></h2><ul><li>Bat</ul></div>""",
    )
    assert (document.title, document.kind, document.text) == (
        "Owl",
        "entry",
        f"An owl is a raptor of {GAP} grams each.",
    )
    assert anchors(document) == [("raptor", "Bird of prey"), ("grams", "Gram")]


def test_a_declared_encoding_is_followed_and_a_wrong_one_is_named(document_in, problem_in):
    assert document_in("a.html", '<meta charset="windows-1252"><p>Café'.encode("cp1252")).text == "Café"
    assert "not UTF-8" in problem_in("b.html", '<meta charset="utf-8"><p>Café au lait'.encode("cp1252"))


def test_a_page_that_a_script_fills_is_named(problem_in):
    assert "no text" in problem_in("a.html", "<div id='app'></div><script>run()</script>")


def test_text_below_very_deep_nesting_is_never_dropped_silently(document_in, problem_in):
    assert document_in("a.html", "<p>First</p>" + "<div>" * 500 + "Last").text == "First\n\nLast"
    assert "nested too deeply" in problem_in("b.html", "<p>First</p>" + "<div>" * 5000 + "Last")
