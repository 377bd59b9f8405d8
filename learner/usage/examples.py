"""A few sentences for each member of each group, which make it a proposal like any other."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import msgspec
import numpy as np

from graph.records.models import Citation, Companion
from graph.records.names import name_in_id, name_key
from graph.records.proposals import PLACEMENT, Argument, Match
from graph.records.relations import HYPERNYM
from graph.usage.records import Group, Grouping, Member
from learner.usage.contexts import Terms
from learner.usage.table import Numbers, Usage

_MOST_EXAMPLES = 3
_CITATIONS = 3000  # In all, unless there are more members than this.
_USES_CONSIDERED = 40  # The earliest, so that few documents are cited and have to be read again.
_SIBLINGS_NAMED = 3
_LONG_SENTENCE = 300


def _by_term(terms: Numbers, count: int) -> list[Numbers]:
    """The places at which each term stands, in order."""
    order = np.argsort(terms, kind="stable").astype(np.int32)
    return np.split(order, np.searchsorted(terms[order], np.arange(count)))[1:]


class _Examples:
    def __init__(self, usage: Usage, terms: Terms, grouping: Grouping) -> None:
        self._usage, self._terms = usage, terms
        self._numbers = {name.casefold(): number for number, name in enumerate(terms.names)}
        self._slots = {slot: number for number, slot in enumerate(usage.slots)}
        self._groups = {group.id: group for group in grouping.groups}
        self._uses = _by_term(terms.exact, len(terms.names))
        self._fillings = _by_term(terms.exact[usage.filler], len(terms.names))

    def _term(self, member: Member) -> int | None:
        """A group under another is shown by one of its nouns."""
        seen = set()
        while member.part and member.part not in seen:
            seen.add(member.part)
            if not (part := self._groups.get(member.part)) or not part.members:
                return None
            member = part.members[0]
        return self._numbers.get(member.term.casefold())

    def _telling_uses(self, term: int, group: Group, mates: Sequence[int]) -> list[int]:
        """In one of the group's slots, if it has any; otherwise, best of all, in a list with another member."""
        usage = self._usage
        if group.slots:
            fillings = self._fillings[term]
            wanted = np.isin(usage.slot[fillings], [self._slots.get(slot, -1) for slot in group.slots])
            return list(usage.filler[fillings[wanted]][:_MOST_EXAMPLES].tolist())
        uses = self._uses[term][:_USES_CONSIDERED]
        others = np.concatenate(
            [uses[:0], *(self._uses[mate][: 10 * _USES_CONSIDERED] for mate in mates if mate != term)]
        )
        lists = usage.first_conjunct[uses]
        listed = (lists >= 0) & np.isin(lists, usage.first_conjunct[others])
        together = np.isin(usage.sentence[uses], usage.sentence[others])
        return list(
            uses[np.lexsort((usage.length[usage.sentence[uses]] > _LONG_SENTENCE, ~together, ~listed))].tolist()
        )

    def of(self, group: Group, count: int) -> Iterator[tuple[str, Citation]]:
        usage = self._usage
        terms = {member: term for member in group.members if (term := self._term(member)) is not None}
        concept = Argument(key=name_in_id(group.id), label=group.name)
        # Each further sentence counts half as much as the last, so together they come near the group's confidence.
        score = round(group.confidence / (2 - 0.5 ** (count - 1)), 4)
        for member, term in terms.items():
            siblings = tuple(mate.sense for mate in terms if mate.sense and mate != member)[:_SIBLINGS_NAMED]
            uses = self._telling_uses(term, group, list(terms.values())) or self._uses[term][:1].tolist()
            by_document: dict[str, int] = {}
            for use in uses:
                by_document.setdefault(usage.documents[usage.document[usage.sentence[use]]], use)
            for document, use in list(by_document.items())[:count]:
                sentence = usage.sentence[use]
                match = Match(
                    subject=_argument(member, int(usage.start[use]), int(usage.end[use])),
                    type=HYPERNYM,
                    object=concept,
                    start=0,
                    end=int(usage.length[sentence]),
                    method=PLACEMENT,
                    score=score,
                    siblings=siblings,
                )
                yield document, Citation(usage.digests[sentence], match)


def _argument(member: Member, start: int, end: int) -> Argument:
    if member.sense:
        return Argument(concept=member.sense, start=start, end=end)
    key = name_in_id(member.part) if member.part else name_key(member.term)
    return Argument(key=key, label=member.term, instance=member.is_proper_name, start=start, end=end)


def companion_of(grouping: Grouping, usage: Usage, terms: Terms) -> Companion:
    examples = _Examples(usage, terms, grouping)
    members = sum(len(group.members) for group in grouping.groups)
    count = max(1, min(_MOST_EXAMPLES, _CITATIONS // max(members, 1)))
    citations = defaultdict(list)
    for group in grouping.groups:
        for document, citation in examples.of(group, count):
            citations[document].append(citation)
    return Companion(parameters=msgspec.json.decode(msgspec.json.encode(grouping)), citations=dict(citations))
