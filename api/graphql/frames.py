"""Verb frames: what a verb takes, and whether a noun fits a slot."""

import strawberry
from strawberry import ID

from api.graphql.connections import Connection, page_of
from api.graphql.context import Info
from api.graphql.fields import about, field, output
from api.graphql.groups import Group, groups_for, matching
from api.graphql.relations import Status
from graph.records.names import lemma_key
from graph.usage import frames
from graph.usage.groups import STANDING, TRUSTED


@output
class ClassSlot:
    """A slot that a class fills."""

    verb: str = about("Its lemma.")
    role: str = about("`subject`, `object` or a preposition.")
    removed: bool = about("Whether a curator has said that the class does not fill it.")
    induced: list[str] = about("The newly covered examples: the class's nouns that no document has in this slot.")


@output
class NounClass(Group):
    """The merge of two classes of nouns, as a concept that may fill the slots of both."""

    @field
    def level(self) -> int:
        """1 for a merge of basic classes. Each further level is built on the one below."""
        return self.found.group.level

    @field
    def slots(self) -> list[ClassSlot]:
        """What accepting it allows."""
        known, found = frames.frames_of(self.groups, STANDING), self.found
        return [
            ClassSlot(verb=slot[0], role=slot[1], removed=slot not in found.slots, induced=known.unseen(found, slot))
            for slot in found.group.slots
        ]


@output
class SeenNoun:
    """A head noun that the documents have in a slot."""

    noun: str = about("Uninflected.")
    uses: int = about("How often.")


@output
class FrameSlot:
    """What a verb takes in one role. The subject of a passive counts as the object."""

    role: str = about("`subject`, `object` or a preposition.")
    uses: int = about("How often the documents fill it.")
    classes: list[NounClass] = about("Its restrictions of selection, the one that covers most of its uses first.")
    induced: list[str] = about("The nouns that its classes allow, and that no document has there.")
    seen: strawberry.Private[dict[str, int]]

    @field
    def nouns(self, info: Info, first: int | None = None, after: str | None = None) -> Connection[SeenNoun]:
        """Those that were seen there, the most frequent first."""
        seen = list(self.seen.items())
        return page_of(info.context, seen, first, after, lambda one: SeenNoun(noun=one[0], uses=one[1]))


@output
class Frame:
    """A verb and its slots."""

    verb: str = about("Its lemma.")
    known: strawberry.Private[frames.Frames]

    @field
    def slots(self) -> list[FrameSlot]:
        """The subject, the object, and then the prepositions by frequency."""
        return [
            FrameSlot(
                role=slot.role,
                uses=sum(slot.nouns.values()),
                classes=[NounClass.of(found, self.known.groups) for found in slot.concepts],
                induced=slot.induced,
                seen=slot.nouns,
            )
            for slot in self.known.slots(self.verb)
        ]


@output
class Fit:
    """Whether a noun may fill a slot, and why."""

    fits: bool = about("Whether it was seen there, or falls under one of the slot's classes.")
    uses: int = about("How often it was seen there. With 0, a fit is an induction.")
    classes: list[NounClass] = about("The slot's classes that it falls under.")


async def _frames(info: Info, with_candidates: bool) -> frames.Frames:
    groups = await groups_for(info.context, "frames")
    return await info.context.compute(frames.frames_of, groups, STANDING if with_candidates else TRUSTED)


@output
class FrameQueries:
    @field
    async def frame(self, info: Info, verb: str, with_candidates: bool = False) -> Frame | None:
        """What a verb, in any of its forms, takes. Only accepted classes count, unless `withCandidates` is set."""
        known = await _frames(info, with_candidates)
        lemma = known.verb(verb)
        return Frame(verb=lemma, known=known) if lemma else None

    @field
    async def frames(
        self,
        info: Info,
        prefix: str = "",
        with_candidates: bool = False,
        first: int | None = None,
        after: str | None = None,
    ) -> Connection[Frame]:
        """The frames, by verb."""
        known, prefix = await _frames(info, with_candidates), lemma_key(prefix)
        verbs = [verb for verb in known.verbs if verb.startswith(prefix)]
        return page_of(info.context, verbs, first, after, lambda verb: Frame(verb=verb, known=known))

    @field
    async def fit(self, info: Info, verb: str, role: str, noun: str, with_candidates: bool = False) -> Fit:
        """Whether a noun, or a phrase by its head, fits a slot. `role` is `subject`, `object` or a preposition."""
        known = await _frames(info, with_candidates)
        uses, concepts = known.fit(verb, role, noun)
        return Fit(
            fits=bool(uses or concepts), uses=uses, classes=[NounClass.of(one, known.groups) for one in concepts]
        )

    @field
    async def noun_classes(
        self,
        info: Info,
        status: Status | None = None,
        level: int | None = None,
        contains: str | None = None,
        first: int | None = None,
        after: str | None = None,
    ) -> Connection[NounClass]:
        """The classes, candidates too, by level and then most confident first. `contains` looks in their names,
        nouns and verbs."""
        groups = await groups_for(info.context, "frames")
        found = [one for one in matching(groups, status, contains) if level in (None, one.group.level)]
        return page_of(info.context, found, first, after, lambda one: NounClass.of(one, groups))

    @field
    async def noun_class(self, info: Info, id: ID) -> NounClass | None:
        """One class."""
        groups = await groups_for(info.context, "frames")
        return NounClass.of(groups.by_id[id], groups) if id in groups.by_id else None
