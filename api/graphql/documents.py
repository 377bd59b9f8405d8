"""Documents and their versions."""

from __future__ import annotations

from enum import Enum

import msgspec
import strawberry
from strawberry import ID

from api.graphql.connections import Connection, keyed_page, listed, place_of
from api.graphql.context import Context, Info
from api.graphql.fields import about, choice, field, output
from graph.errors import NotFound
from graph.queries import documents as stored
from graph.queries.concepts import titled_concepts
from graph.queries.queue import Score
from graph.records import documents as records
from graph.transaction import Row


@choice
class DocumentKind(Enum):
    """An ENTRY is about its title. A TEXT's title is only for display. A REDIRECT makes its title another name for
    an entry, and a DISAMBIGUATION page defines nothing."""

    ENTRY = "entry"
    TEXT = "text"
    REDIRECT = "redirect"
    DISAMBIGUATION = "disambiguation"


@output
class Link:
    """A link in a document."""

    target: str = about("The title that it leads to.")
    start: int | None = about("Where its anchor begins, in code points, if that is known.")
    end: int | None = about("Where its anchor ends, exclusive.")


async def content_of(context: Context, document_id: str, version: str) -> records.Document:
    content = await context.load(stored.contents, (document_id, version))
    if content is None:
        raise NotFound(f"there is no version {version!r} of the document {document_id!r}")
    return content


@output
class DocumentVersion:
    """One text that a document has had."""

    version: str = about("The hash of its content.")
    added: str = about("When it last became the present version, in ISO 8601.")
    current: bool = about("Whether it is the present version.")
    document_id: strawberry.Private[str]

    @field
    async def text(self, info: Info) -> str:
        """Its text."""
        return (await content_of(info.context, self.document_id, self.version)).text


@output
class Document:
    """A stored document."""

    id: ID = about("Its id.")
    title: str | None = about("Its title.")
    kind: DocumentKind = about("How it is read.")
    source: str = about("The source that it belongs to.")
    version: str = about("The hash of its present content.")
    updated: str = about("When it last changed, in ISO 8601.")

    @classmethod
    def of(cls, row: Row) -> Document:
        plain = {name: row[name] for name in ("id", "source", "version", "updated")}
        return cls(title=row.get("title"), kind=DocumentKind(row["kind"]), **plain)

    @field
    async def text(self, info: Info) -> str:
        """Its present text. A blank line ends a paragraph, `## ` starts a heading and `- ` a list item."""
        return (await content_of(info.context, self.id, self.version)).text

    @field
    async def links(self, info: Info) -> list[Link]:
        """Its links to other titles."""
        content = await content_of(info.context, self.id, self.version)
        return [Link(target=link.target, start=link.start, end=link.end) for link in content.links]

    @field
    async def concept(self, info: Info) -> Concept | None:
        """The concept that the title of an entry or a redirect means."""
        titled = self.title and self.kind in (DocumentKind.ENTRY, DocumentKind.REDIRECT)
        concept_id = await info.context.load(titled_concepts, self.title) if titled else None
        return await find_concept(info.context, concept_id) if concept_id else None

    @field
    async def versions(
        self, info: Info, first: int | None = None, after: str | None = None
    ) -> Connection[DocumentVersion]:
        """The texts that it has had, newest first."""

        def present(row: Row) -> DocumentVersion:
            current = row["hash"] == self.version
            return DocumentVersion(version=row["hash"], added=row["added"], current=current, document_id=self.id)

        return await listed(info.context, stored.VERSIONS, self.id, first, after, present)

    @field
    async def evidence(self, info: Info, first: int | None = None, after: str | None = None) -> Connection[Evidence]:
        """Its sentences that support a relation, in the order of the text."""
        return await listed(info.context, stored.EVIDENCE_IN_DOCUMENT, self.id, first, after, Evidence.of)

    @field
    async def relations(self, info: Info, first: int | None = None, after: str | None = None) -> Connection[Relation]:
        """The relations that it supports, of every status, the most confident first."""

        def present(row: Row) -> Relation:
            return Relation.scored(msgspec.convert(row, Score))

        return await listed(info.context, stored.RELATIONS_IN_DOCUMENT, self.id, first, after, present)


async def find_document(context: Context, document_id: str) -> Document | None:
    row = await context.load(stored.documents_by_id, document_id)
    return Document.of(row) if row else None


@output
class DocumentQueries:
    @field
    async def document(self, info: Info, id: ID) -> Document | None:
        """A stored document."""
        return await find_document(info.context, id)

    @field
    async def documents(
        self,
        info: Info,
        source: str | None = None,
        contains: str | None = None,
        first: int | None = None,
        after: str | None = None,
    ) -> Connection[Document]:
        """The documents by id: those of a `source`, whose title or id `contains` something in any case."""
        context, size = info.context, info.context.page_size(first)
        rows = await context.read(
            stored.document_page, source, contains, place_of(after, str) if after else "", size + 1
        )

        async def count() -> int:
            return await context.read(stored.document_count, source, contains)

        return keyed_page(rows, size, after, Document.of, lambda row: row["id"], count)

    @field
    async def sources(self, info: Info) -> list[Source]:
        """The sources that have documents, by name."""
        return [Source(**row) for row in await info.context.read(stored.sources)]


from api.graphql.concepts import Concept, find_concept  # noqa: E402
from api.graphql.patterns import Source  # noqa: E402
from api.graphql.relations import Evidence, Relation  # noqa: E402
