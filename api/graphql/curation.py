"""The mutations that make decisions."""

from collections.abc import Callable
from enum import Enum
from typing import Any

import strawberry
from strawberry import ID

from api.graphql.concepts import Concept, concept_at
from api.graphql.context import Info
from api.graphql.decisions import Decision
from api.graphql.fields import about, choice, field, output
from api.graphql.queue import CandidateFilter, queue_filter
from api.graphql.relations import Relation, relations_at
from graph.curation import concepts, identity, ledger, relations
from graph.curation.patterns import set_pattern_enabled
from graph.curation.undo import undo
from graph.errors import Conflict, LimitExceeded
from graph.queries.queue import queue_ids
from graph.queries.reader import Reader
from graph.records.relations import Claim
from graph.transaction import Transaction


@choice
class Verdict(Enum):
    """What a curator says of a relation."""

    ACCEPTED = "accepted"
    REJECTED = "rejected"


@output
class Skipped:
    """A relation that was left undecided."""

    id: ID = about("Its id.")
    reason: str = about("Why.")


@output
class Outcome:
    """What a curator's act did."""

    decisions: list[Decision] = about("The decisions that it made. Pass their numbers to `undo`.")
    relations: list[Relation] = about("The relations that it leaves decided.")
    added: list[Relation] = about("The relations that gained their first evidence by it.")
    retracted: list[Relation] = about("The relations that lost their last evidence by it.")
    skipped: list[Skipped] = about("With `skipProblems`, the relations that could not be decided.")
    concept_id: strawberry.Private[str | None]

    @field
    def concept(self, info: Info) -> Concept | None:
        """The concept that it made or changed."""
        return concept_at(info.context, self.concept_id) if self.concept_id else None


async def curate(info: Info, act: Callable[..., ledger.Outcome], *arguments: Any, **options: Any) -> Outcome:
    context = info.context
    done = await context.write(
        lambda: context.store.write(lambda tx: act(tx, *arguments, author=context.caller.name, **options))
    )
    return Outcome(
        decisions=list(map(Decision.of, done.decisions)),
        relations=relations_at(done.relations),
        added=relations_at(done.added),
        retracted=relations_at(done.retracted),
        skipped=[Skipped(id=ID(relation_id), reason=reason) for relation_id, reason in done.skipped.items()],
        concept_id=done.concept,
    )


@output
class RelationMutations:
    @field
    async def accept(
        self, info: Info, ids: list[ID], note: str | None = None, reverse: bool = False, allow_redundant: bool = False
    ) -> list[Relation]:
        """Accept relations, all or none. One that is decided already is a CONFLICT, unless `reverse` is set. A cycle,
        an instance as a hypernym, or (unless allowed) what trusted edges already imply is UNSOUND."""
        options = {"note": note, "reverse": reverse, "allow_redundant": allow_redundant}
        return (await curate(info, relations.decide, ids, "accepted", **options)).relations

    @field
    async def reject(self, info: Info, ids: list[ID], note: str | None = None, reverse: bool = False) -> list[Relation]:
        """Reject relations, all or none. They stay rejected, whatever later documents say."""
        return (await curate(info, relations.decide, ids, "rejected", note=note, reverse=reverse)).relations

    @field
    async def decide(
        self,
        info: Info,
        ids: list[ID],
        verdict: Verdict,
        note: str | None = None,
        reverse: bool = False,
        allow_redundant: bool = False,
        skip_problems: bool = False,
    ) -> Outcome:
        """As `accept` and `reject`, but returns the decisions. With `skipProblems` it decides those that can be."""
        options = {"reverse": reverse, "allow_redundant": allow_redundant, "skip_problems": skip_problems}
        return await curate(info, relations.decide, ids, verdict.value, note=note, **options)

    @field
    async def decide_matching(
        self,
        info: Info,
        filter: CandidateFilter,
        verdict: Verdict,
        expected_count: int | None = None,
        note: str | None = None,
        reverse: bool = False,
        allow_redundant: bool = False,
        skip_problems: bool = False,
    ) -> Outcome:
        """As `decide`, for all that a filter selects, up to 20,000. If that is not `expectedCount`, the queue has
        changed since the curator saw it, and the call is a CONFLICT."""
        most, database = relations.MAX_RELATIONS_PER_CALL, info.context.store.database

        def act(tx: Transaction, **options: Any) -> ledger.Outcome:
            # The writer's lock is held, so the selection cannot change before it is decided.
            ids = queue_ids(Reader(database, tx.state, tx.lexicon), queue_filter(filter), most + 1)
            if len(ids) > most:
                raise LimitExceeded(f"the filter selects more than {most:,} relations; narrow it")
            if expected_count not in (None, len(ids)):
                raise Conflict(f"the filter now selects {len(ids):,} relations, and not {expected_count:,}")
            return relations.decide(tx, ids, verdict.value, **options)

        options = {"reverse": reverse, "allow_redundant": allow_redundant, "skip_problems": skip_problems}
        return await curate(info, act, note=note, **options)

    @field
    async def undo(self, info: Info, decisions: list[int], note: str | None = None) -> Outcome:
        """Undo decisions by their numbers, all or none. Undoing an undo does the thing again."""
        return await curate(info, undo, decisions, note=note)

    @field
    async def correct(
        self,
        info: Info,
        id: ID,
        subject: ID | None = None,
        type: str | None = None,
        object: ID | None = None,
        note: str | None = None,
        reverse: bool = False,
        allow_redundant: bool = False,
    ) -> Outcome:
        """Reject a relation, and accept in its place one with another type or sense, which takes over its evidence."""
        options = {"note": note, "reverse": reverse, "allow_redundant": allow_redundant}
        return await curate(info, relations.correct, id, subject=subject, relation_type=type, target=object, **options)

    @field
    async def add_relation(
        self, info: Info, subject: ID, type: str, object: ID, note: str | None = None, allow_redundant: bool = False
    ) -> Outcome:
        """Add an accepted relation by hand. The type may be an inverse, or a new name in small letters."""
        claim = Claim(subject, type, object)
        return await curate(info, relations.add_relation, claim, note=note, allow_redundant=allow_redundant)

    @field
    async def suppress(self, info: Info, id: ID, note: str | None = None) -> Outcome:
        """Hide a wrong edge of the base vocabulary from applications and exports."""
        return await curate(info, relations.suppress, id, note=note)

    @field
    async def set_pattern_enabled(self, info: Info, id: ID, enabled: bool, note: str | None = None) -> Outcome:
        """Switch a pattern off, which retracts what only it supported, or on again."""
        return await curate(info, set_pattern_enabled, id, enabled=enabled, note=note)


@output
class ConceptMutations:
    @field
    async def add_concept(
        self,
        info: Info,
        lemmas: list[str],
        pos: str = "n",
        instance: bool = False,
        definition: str | None = None,
        parent: ID | None = None,
        note: str | None = None,
    ) -> Outcome:
        """Make a trusted concept by hand."""
        options = {"pos": pos, "instance": instance, "definition": definition, "parent": parent, "note": note}
        return await curate(info, concepts.add_concept, lemmas, **options)

    @field
    async def add_lemma(self, info: Info, concept: ID, lemma: str, note: str | None = None) -> Outcome:
        """Give a concept another word."""
        return await curate(info, concepts.add_lemma, concept, lemma, note=note)

    @field
    async def remove_lemma(self, info: Info, concept: ID, lemma: str, note: str | None = None) -> Outcome:
        """Take a word from a concept that has others."""
        return await curate(info, concepts.remove_lemma, concept, lemma, note=note)

    @field
    async def define(self, info: Info, concept: ID, definition: str | None = None, note: str | None = None) -> Outcome:
        """Write a concept's definition. Without one, it goes back to that of the base vocabulary or of its entry."""
        return await curate(info, concepts.define, concept, definition, note=note)

    @field
    async def set_instance(self, info: Info, concept: ID, instance: bool, note: str | None = None) -> Outcome:
        """Say whether a new concept is an instance or a class. Its relations to its parents follow."""
        return await curate(info, concepts.describe, concept, instance=instance, note=note)

    @field
    async def choose_sense(self, info: Info, title: str, concept: ID | None = None, note: str | None = None) -> Outcome:
        """Say which concept the entries with this title are about; without one, a new concept of their own."""
        return await curate(info, concepts.choose_sense, title, concept, note=note)

    @field
    async def merge(self, info: Info, concept: ID, into: ID, note: str | None = None) -> Outcome:
        """Make a concept an alias of another, which takes its lemmas, relations and evidence."""
        return await curate(info, identity.merge, concept, into, note=note)

    @field
    async def split(
        self,
        info: Info,
        concept: ID,
        lemmas: list[str],
        relations: list[ID] | None = None,
        titles: list[str] | None = None,
        definition: str | None = None,
        note: str | None = None,
    ) -> Outcome:
        """Move lemmas, relations and entries (by title) to a new concept. If all lemmas are named, both keep them."""
        moved = {"relation_ids": relations or (), "titles": titles or ()}
        return await curate(info, identity.split, concept, lemmas, definition=definition, note=note, **moved)
