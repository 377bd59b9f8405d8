from graph.records.documents import Document

XML = """<?xml version="1.0"?>
<!DOCTYPE PubmedArticleSet PUBLIC "-//NLM//DTD PubMedArticle//EN" "pubmed.dtd">
<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>11</PMID><Article>
<ArticleTitle>Gout in <i>older</i> adults.</ArticleTitle><Abstract>
<AbstractText Label="BACKGROUND">Gout is a form of arthritis.</AbstractText>
<AbstractText Label="RESULTS">It hurts.</AbstractText><CopyrightInformation>Legal</CopyrightInformation></Abstract>
</Article><CommentsCorrectionsList><CommentsCorrections><PMID>99</PMID></CommentsCorrections></CommentsCorrectionsList>
<MeshHeadingList><MeshHeading><DescriptorName>Gout</DescriptorName></MeshHeading></MeshHeadingList>
</MedlineCitation></PubmedArticle>
<PubmedArticle><MedlineCitation><PMID>12</PMID><Article><ArticleTitle>A letter.</ArticleTitle></Article>
</MedlineCitation></PubmedArticle></PubmedArticleSet>"""
MEDLINE = """
PMID- 11
TI  - Gout in older
      adults.
AB  - BACKGROUND: Gout is a form of
      arthritis. RESULTS: It hurts.
MH  - *Gout/therapy

PMID- 12
TI  - A letter.
"""


def test_both_formats_give_the_same_documents(read_as):
    text = "Gout in older adults.\n\n## BACKGROUND\n\nGout is a form of arthritis.\n\n## RESULTS\n\nIt hurts."
    expected = [
        Document(id="pubmed/11", title="Gout in older adults.", text=text, extra={"mesh": ["Gout"]}),
        Document(id="pubmed/12", title="A letter.", text="A letter."),
    ]
    assert (
        read_as("a.xml", XML)
        == read_as("a.txt", MEDLINE)
        == read_as("a.nbib", MEDLINE.replace("\n", "\r\n"))
        == expected
    )


def test_a_truncated_file_keeps_its_whole_citations(read_as):
    first, problem = read_as("a.xml", XML[:-80])
    assert first.id == "pubmed/11" and "cut short or damaged at line 10" in problem.message


def test_a_medline_record_with_a_stray_line_is_reported(read_as):
    problem, letter = read_as("a.txt", MEDLINE.replace("AB  -", "Abstract:"))
    assert "line 2: this is neither a MEDLINE field" in str(problem) and letter.id == "pubmed/12"
