"""Changing documents, and trying texts without storing them."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Annotated

import strawberry
from strawberry import ID

from api.graphql.context import Context, Info
from api.graphql.documents import Document, DocumentKind, content_of, find_document
from api.graphql.fields import about, argument, field, optional, output
from api.graphql.relations import FoundSentence, Relation, relations_at
from graph.errors import LimitExceeded, NotFound
from graph.queries.concepts import proposed_concepts, proposed_in
from graph.queries.documents import VERSIONS
from graph.queries.reader import pages
from graph.records import documents as records
from graph.records.project import Change
from graph.writer.preview import Preview
from learner.language.sentences import split_sentences
from learner.pipelines import edits
from learner.pipelines.rewording import reworded

MAX_TRIED_LENGTH = 1_000_000


@argument
class LinkInput:
    """A link to a title."""

    target: str = about("The title that it leads to.")
    start: int | None = optional("Where its anchor begins, in code points of the text.")
    end: int | None = optional("Where its anchor ends, exclusive.")


@argument
class DocumentInput:
    """A document to store."""

    id: ID = about("Its id. A stored document with this id gets a new version.")
    title: str | None = optional("Its title.")
    text: str = about("A blank line ends a paragraph, `## ` starts a heading and `- ` a list item.")
    kind: DocumentKind | None = optional("By default ENTRY if it has a title, and otherwise TEXT.")
    links: list[LinkInput] | None = optional("Its links to other titles.")
    redirect: str | None = optional("The title to which a redirect leads.")
    source: str | None = optional(
        "Its source. By default an edited document stays in its own, and a new one is in `api`."
    )


def _record(given: DocumentInput) -> records.Document:
    title = given.title if given.title and given.title.strip() else None
    implied: records.DocumentKind = "redirect" if given.redirect else "entry" if title else "text"
    return records.Document(
        id=given.id,
        text=given.text,
        title=title,
        kind=given.kind.value if given.kind else implied,
        links=tuple(records.Link(link.target, link.start, link.end) for link in given.links or ()),
        redirect=given.redirect,
    )


@output
class DocumentChange:
    """What an edit did."""

    added: list[Relation] = about("The relations that gained their first evidence.")
    retracted: list[Relation] = about("The relations that lost their last evidence. Decided ones stay, unsupported.")
    changed: bool = about("False if the document was stored already, exactly so.")
    document_id: strawberry.Private[str]

    @field
    async def document(self, info: Info) -> Document | None:
        """The document as it is now; null once it is removed."""
        return await find_document(info.context, self.document_id)


async def _edit(context: Context, document_id: str, edit: Callable[[], Change], *, analyses: bool) -> DocumentChange:
    # A concept may vanish with the edit, and its retracted relations are still to be shown with its name.
    earlier = await context.read(proposed_in, document_id)
    change = await context.write(edit, analyses=analyses)
    if earlier and change.retracted:
        context.proposed.update(earlier | await context.read(proposed_concepts, list(earlier)))
    return DocumentChange(
        added=relations_at(change.added),
        retracted=relations_at(change.retracted),
        changed=change.number > 0,
        document_id=document_id,
    )


async def _existing(context: Context, document_id: str) -> Document:
    document = await find_document(context, document_id)
    if document is None:
        raise NotFound(f"there is no document {document_id!r}")
    return document


@output
class DocumentMutations:
    @field
    async def upsert_document(self, info: Info, input: DocumentInput) -> DocumentChange:
        """Add or edit a document, and extract from it with the model in force. For many, upload a file."""
        store, document = info.context.store, records.validate(_record(input))
        source = None if input.source is None else edits.checked_source(input.source)
        return await _edit(info.context, input.id, lambda: edits.upsert(store, document, source=source), analyses=True)

    @field
    async def edit_document(self, info: Info, id: ID, text: str) -> DocumentChange:
        """Change a stored document's text, and keep all else. Links, entities and pages move with their words."""
        context = info.context
        stored = await content_of(context, id, (await _existing(context, id)).version)
        return await _edit(context, id, lambda: edits.upsert(context.store, reworded(stored, text)), analyses=True)

    @field
    async def remove_document(self, info: Info, id: ID) -> DocumentChange:
        """Remove a document in all its versions, and retract what only it supported."""
        return await _edit(info.context, id, lambda: edits.remove(info.context.store, [id]), analyses=False)


@output
class Finding:
    """A relation that a text supports."""

    relation: Relation = about("The relation. Its status, confidence and evidence are those of the stored graph.")
    confidence: float = about("Its confidence on this text alone.")
    sentences: list[FoundSentence] = about("The sentences of the text that support it.")


def _findings(previews: Iterable[Preview]) -> list[Finding]:
    return [
        Finding(
            relation=Relation.of(one.claim),
            confidence=one.confidence,
            sentences=list(map(FoundSentence.of, one.evidence)),
        )
        for one in previews
    ]


async def _tried(context: Context, document: records.Document) -> list[Preview]:
    if len(document.text) > MAX_TRIED_LENGTH:
        raise LimitExceeded(f"the text has {len(document.text):,} characters; a dry run takes {MAX_TRIED_LENGTH:,}")
    return await context.runtime.run(context.runtime.analysers, lambda: edits.try_out(context.store, document))


@output
class DocumentDiff:
    """What an edit changed, as the model in force reads the two versions."""

    earlier: str | None = about("The earlier version; null for a document's first.", name="from")
    to: str = about("The later version.")
    added: list[Finding] = about("What only the later version supports.")
    retracted: list[Finding] = about("What only the earlier version supports.")
    added_sentences: list[str] = about("The sentences that only the later version has.")
    removed_sentences: list[str] = about("The sentences that only the earlier version has.")


async def _version_before(context: Context, document_id: str, version: str) -> str | None:
    rows = await context.load(pages, document_id, VERSIONS, 0, 1 << 30) or []
    versions = [row["hash"] for row in rows]
    return dict(pairwise(versions)).get(version)


@output
class TrialQueries:
    @field
    async def extract(
        self, info: Info, text: str, title: str | None = None, kind: DocumentKind | None = None
    ) -> list[Finding]:
        """A dry run: what a document with this text would propose, the most confident first. Nothing is stored."""
        given = DocumentInput(id=ID("text"), text=text, title=title, kind=kind)
        return _findings(await _tried(info.context, _record(given)))

    @field
    async def document_diff(
        self,
        info: Info,
        id: ID,
        earlier: Annotated[str | None, strawberry.argument(name="from")] = None,
        to: str | None = None,
    ) -> DocumentDiff:
        """What changed between two versions of a document: by default, the present one and the one before it."""
        context = info.context
        document = await _existing(context, id)
        to = to or document.version
        earlier = earlier or await _version_before(context, id, to)
        new = await content_of(context, id, to)
        old = await content_of(context, id, earlier) if earlier else records.Document(id=id, text="")
        was, now = [{one.claim: one for one in await _tried(context, version)} for version in (old, new)]
        said, says = [
            dict.fromkeys(one.text for one in await context.compute(split_sentences, version, context.state.language))
            for version in (old, new)
        ]
        return DocumentDiff(
            earlier=earlier,
            to=to,
            added=_findings(one for claim, one in now.items() if claim not in was),
            retracted=_findings(one for claim, one in was.items() if claim not in now),
            added_sentences=[sentence for sentence in says if sentence not in said],
            removed_sentences=[sentence for sentence in said if sentence not in says],
        )
