"""Adding to a document's extraction the matches for which the model's companions cite it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from graph.records.documents import Document
from graph.records.models import Model
from graph.records.names import digest
from graph.records.proposals import Argument, Extraction, Match
from learner.methods import Extractor
from learner.toolkit import Toolkit


def _shifted(argument: Argument, by: int) -> Argument:
    if argument.start is None or argument.end is None:
        return argument
    return replace(argument, start=argument.start + by, end=argument.end + by)


def _cited(toolkit: Toolkit, model: Model, document: Document) -> Iterator[Match]:
    # Frames are learned again most often. Coming last, they leave the positions of the clusters' evidence alone.
    companions = (model.companions[name] for name in sorted(model.companions, reverse=True))
    citations = [citation for companion in companions for citation in companion.citations.get(document.id, ())]
    if not citations:
        return
    starts = {digest(sentence.text): sentence.start for sentence in reversed(toolkit.sentences(document))}
    concepts = toolkit.base.concepts  # The base may have been updated since.
    for citation in citations:
        match, at = citation.match, starts.get(citation.sentence)
        if at is not None and all(end.concept in concepts for end in (match.subject, match.object) if end.concept):
            yield replace(
                match,
                subject=_shifted(match.subject, at),
                object=_shifted(match.object, at),
                start=match.start + at,
                end=match.end + at,
                siblings=tuple(sibling for sibling in match.siblings if sibling in concepts),
            )


def with_citations(toolkit: Toolkit, model: Model, own: Extractor, documents: Sequence[Document]) -> list[Extraction]:
    return [
        replace(found, matches=(*found.matches, *_cited(toolkit, model, document)))
        for document, found in zip(documents, own(documents), strict=True)
    ]
