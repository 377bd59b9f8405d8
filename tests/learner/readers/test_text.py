"""Plain text and Markdown."""

import pytest

from graph.records.documents import MAX_TEXT_LENGTH

NOTES = "Owls hunt at night and were counted in\n1999. They have:\n* wings\n• claws\n\n1. one\n2) two\n"


@pytest.mark.parametrize(
    "content",
    [NOTES, NOTES.replace(" ", "\xa0") + "\x1b[0m\0", "\ufeff" + NOTES.replace("\n", " \r\n"), NOTES.encode("utf-16")],
)
def test_text_keeps_its_lines_and_gets_one_kind_of_bullet(document_in, content):
    document = document_in("Barn owl.txt", content)
    assert document.text == "Owls hunt at night and were counted in\n1999. They have:\n- wings\n- claws\n\n- one\n- two"
    assert (document.title, document.kind) == ("Barn owl", "text")


def test_a_wrapped_line_that_begins_with_a_number_is_no_item(document_in):
    assert "- " not in document_in("a.txt", "She left at the age of\n19. Nobody knew.").text


def test_a_long_document_is_read_whole_and_one_past_the_limit_is_refused(document_in, problem_in):
    assert len(document_in("a.txt", "An owl. " * 500_000).text) == 3_999_999
    assert "Split it" in problem_in("b.txt", "a" * (MAX_TEXT_LENGTH + 1))


def test_markdown(document_in, anchors):
    content = """---
title: "Barn owl"
---
Habits
======

The **barn owl** is a [bird](Bird%20of%20prey.md) that eats
[[vole]]s, [[House mouse|mice]] and [rats](https://en.wikipedia.org/wiki/Brown_rat#Diet).
See [this](https://example.org/page?id=3) ![picture](owl.png) ~~wrong~~ `[[code]]`.

```python
print("no prose")
```

1. beak
   * tip

2. wing
"""
    document = document_in("owl.md", content, kind="entry")
    assert document.text == (
        "## Habits\n\nThe barn owl is a bird that eats voles, mice and rats. See this [[code]].\n\n"
        "- beak\n- tip\n- wing"
    )
    assert anchors(document) == [
        ("bird", "Bird of prey"),
        ("voles", "vole"),
        ("mice", "House mouse"),
        ("rats", "Brown rat"),
    ]
    assert (document.title, document.kind) == ("Barn owl", "entry")
