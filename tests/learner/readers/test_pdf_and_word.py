import io
import sys
import zipfile

import pytest


def pdf(*pages):
    """Each page is a list of (height on the page, text) or (height, text, font size)."""
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"]
    for lines in pages:
        drawing = "\n".join(f"BT /F {(*size, 10)[0]} Tf 72 {y} Td ({text}) Tj ET" for y, text, *size in lines)
        objects.append(f"<</Length {len(drawing)}>>\nstream\n{drawing}\nendstream")
        objects.append(f"<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects)} 0 R>>")
    kids = " ".join(f"{5 + 2 * index} 0 R" for index in range(len(pages)))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF"


def test_sentences_survive_page_ends_headers_and_hyphens(document_in):
    document = document_in(
        "owls.pdf",
        pdf(
            [
                (760, "Notes on owls"),
                (700, "Hunting", 16),
                (676, "The barn owl is a well-known hunter and a noc-"),
                (664, "turnal bird of open country. It is a well-"),
                (652, "known sight in barns, where it catches small"),
                (40, "Page 1 of 3"),
            ],
            [],
            [
                (760, "Notes on owls"),
                (700, "rodents such as voles and mice after dark."),
                (676, "Its body has several parts, among them these:"),
                (664, "- a beak"),
                (652, "- two wings"),
                (40, "Page 3 of 3"),
            ],
        ),
    )
    assert document.text == (
        "## Hunting\n\nThe barn owl is a well-known hunter and a nocturnal bird of open country. It is a well-known "
        "sight in barns, where it catches small rodents such as voles and mice after dark.\n\n"
        "Its body has several parts, among them these:\n\n- a beak\n- two wings"
    )
    assert document.page_starts == (0, *[document.text.index("rodents")] * 2)
    assert document.extra == {"pages_without_text": [2]}


def test_a_header_that_changes_with_the_chapter_is_known_by_its_page_number(document_in):
    names = ["Owls", "Bats", "Voles"]
    pages = [
        [(760, f"{name} {11 + n}"), (700, f"Chapter {n}", 16), (670, f"{name} are out at night.")]
        for n, name in enumerate(names)
    ]
    expected = "\n\n".join(f"## Chapter {n}\n\n{name} are out at night." for n, name in enumerate(names))
    assert document_in("a.pdf", pdf(*pages)).text == expected


def test_a_scan_and_a_damaged_pdf_are_named(problem_in):
    assert "probably a scan" in problem_in("scan.pdf", pdf([], []))
    assert "damaged" in problem_in("cut.pdf", pdf([(700, "Owls")])[:40])


def docx(body):
    namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="{name.replace(" ", "")}"><w:name w:val="{name}"/></w:style>'
        for name in ("Title", "Heading 1", "List Bullet")
    )
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("word/document.xml", f"<w:document {namespace}><w:body>{body}</w:body></w:document>")
        archive.writestr("word/styles.xml", f"<w:styles {namespace}>{styles}</w:styles>")
    return content.getvalue()


def paragraph(text, style="", more=""):
    properties = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{properties}<w:r><w:t>{text}</w:t></w:r>{more}</w:p>"


@pytest.mark.parametrize("name", ["owls.docx", "no name"])
def test_a_word_file_reads_as_with_its_changes_accepted(document_in, name):
    changes = "<w:del><w:r><w:delText>fish</w:delText></w:r></w:del><w:ins><w:r><w:t>bird.</w:t></w:r></w:ins>"
    body = paragraph("Owls", "Title") + paragraph("An owl is a ", more=changes) + paragraph("Parts", "Heading1")
    body += paragraph("beak", "ListBullet") + f"<w:tbl><w:tr><w:tc>{paragraph('In a cell.')}</w:tc></w:tr></w:tbl>"
    document = document_in(name, docx(body))
    assert (document.title, document.kind) == ("Owls", "text")
    assert document.text == "## Owls\n\nAn owl is a bird.\n\n## Parts\n\n- beak\n\nIn a cell."


def test_a_damaged_word_file_is_named(problem_in):
    assert "not a DOCX" in problem_in("a.docx", docx("")[:50])
    assert "could not be converted" in problem_in("b.docx", docx("<w:p>"))


@pytest.mark.parametrize(("module", "extra"), [("pypdfium2", "pdf"), ("mammoth", "docx")])
def test_a_missing_extra_names_itself(problem_in, monkeypatch, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    assert f"wordgraft[{extra}]" in problem_in(f"a.{extra}", "content")


def test_a_word_file_that_unpacks_to_too_much_is_refused(problem_in):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", bytes(102 << 20))
    assert "limit of 100 MB" in problem_in("a.docx", content.getvalue())
