"""A document's extraction, as the properties of its Evidence and Naming nodes."""

from bisect import bisect_right

from graph.records.documents import Document
from graph.records.names import digest, name_key, new_concept_id
from graph.records.proposals import Argument, Extraction, Match
from graph.transaction import Row
from graph.writer.meanings import ENTRY, MENTION, REDIRECT


def _is_new(argument: Argument) -> bool:
    return argument.key is not None and argument.label is not None and argument.concept is None


def _argument(document: Document, role: str, argument: Argument) -> Row:
    return {
        f"{role}_key": argument.key,
        f"{role}_concept": argument.concept,
        f"{role}_new": _is_new(argument) or None,
        f"{role}_start": argument.start,
        f"{role}_end": argument.end,
        f"{role}_text": None if argument.start is None else document.text[argument.start : argument.end],
    }


def _evidence(document: Document, match: Match) -> Row:
    sentence = document.text[match.start : match.end]
    row = {
        "document": document.id,
        "start": match.start,
        "end": match.end,
        "sentence": sentence,
        "sentence_hash": digest(" ".join(sentence.split())),
        "page": bisect_right(document.page_starts, match.start) or None,
        "type": match.type,
        "method": match.method,
        "pattern": match.pattern,
        "score": float(match.score),
        "past": match.past or None,
        "same_level": match.same_level or None,
        "siblings": list(match.siblings) or None,
        **_argument(document, "subject", match.subject),
        **_argument(document, "object", match.object),
    }
    return {name: value for name, value in row.items() if value is not None}


def evidence_rows(document: Document, version: str, extraction: Extraction) -> list[Row]:
    """`position` orders a document's evidence, and with the document's id identifies it."""
    return [
        {**_evidence(document, match), "version": version, "position": position}
        for position, match in enumerate(dict.fromkeys(extraction.matches))
    ]


def naming_rows(document: Document, extraction: Extraction) -> list[Row]:
    """At most one for each key."""
    namings: dict[str | None, Row] = {}
    mentions = (end for match in extraction.matches for end in (match.subject, match.object) if _is_new(end))
    for mention in mentions:
        # Any use as a common noun outweighs those as a name: a capital may only have begun a sentence.
        naming = {"rank": MENTION, "label": mention.label, "instance": mention.instance}
        namings.setdefault(mention.key, {**naming, "confidence": 0.0 if mention.instance else 1.0})
    title, entry = document.title or "", extraction.entry
    if document.kind == "redirect" and document.redirect:
        namings[name_key(title)] = {"rank": REDIRECT, "redirect": name_key(document.redirect), "confidence": 1.0}
    elif document.kind == "entry" and entry is not None:
        namings[name_key(title)] = {
            "rank": ENTRY,
            "concept": entry.concept or new_concept_id(title),
            "confidence": float(entry.confidence),
            "label": entry.label,
            "instance": entry.instance,
            "definition": " ".join(document.text[slice(*entry.definition)].split()) if entry.definition else None,
        }
    return [{**naming, "key": key, "document": document.id} for key, naming in namings.items()]
