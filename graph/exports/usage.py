"""Term clusters, their links as DOGMA lexons, and verb frames."""

from collections import defaultdict
from collections.abc import Iterator

from graph.exports.lines import line
from graph.exports.source import Source
from graph.exports.table import csv_row
from graph.usage.frames import frames_of
from graph.usage.groups import STANDING, TRUSTED, Groups
from graph.usage.loading import learned_groups
from graph.usage.records import Group, group_id

_CO_ROLES = {"of": "has", "with": "accompanies", "in": "is the setting of", "after": "before", "before": "after"}


def _clusters(groups: Groups) -> Iterator[tuple[Group, str, str | None, list[str]]]:
    """Every term once: (group, name, status, terms). A term that is alone has no status."""
    terms = defaultdict(list)
    for term, home in groups.homes.items():
        terms[home].append(term)
    for found in groups.by_id.values():
        if found.group.id in terms:
            yield found.group, found.name, found.status, terms[found.group.id]
    lone = {group.name: group for group in groups.grouping.lone}
    for term in sorted(terms[None]):
        yield (
            lone.get(term) or Group(id=group_id("terms", [term.casefold()]), name=term, members=()),
            term,
            None,
            [term],
        )


def _is_wanted(source: Source, status: str | None) -> bool:
    return source.options.status in ("all", status)


def term_clusters(source: Source) -> Iterator[str]:
    groups = learned_groups(source.store, source.state, "terms")
    return (
        line(
            {
                "id": group.id,
                "terms": terms,
                "links": [{"terms": link.terms, "preposition": link.preposition} for link in group.links_to(terms)],
                "name": name,
                "status": status,
                "confidence": group.confidence if status else None,
                "hypernym": group.parent,
            }
        )
        for group, name, status, terms in _clusters(groups)
        if _is_wanted(source, status)
    )


def lexons(source: Source) -> Iterator[str]:
    """The context is the cluster, which says in what sense the second term is meant."""
    groups = learned_groups(source.store, source.state, "terms")

    def rows() -> Iterator[str]:
        yield csv_row(["context", "head_term", "role", "co_role", "tail_term", "concept"])
        for group, name, status, terms in _clusters(groups):
            if status == source.options.status == "accepted":
                terms = groups.terms(groups.by_id[group.id], TRUSTED)
            for link in group.links_to(terms) if _is_wanted(source, status) else ():
                co_role = _CO_ROLES.get(link.preposition, f"inverse of {link.preposition}")
                yield from (
                    csv_row([name, head, link.preposition, co_role, tail, group.id]) for head, tail in link.pairs
                )

    return rows()


def frames(source: Source) -> Iterator[str]:
    statuses = TRUSTED if source.options.status == "accepted" else STANDING
    known = frames_of(learned_groups(source.store, source.state, "frames"), statuses)

    def slots(verb: str) -> Iterator[dict[str, object]]:
        for slot in known.slots(verb):
            concepts = [
                {"id": found.group.id, "name": found.name, "status": found.status, "level": found.group.level}
                for found in slot.concepts
            ]
            yield {
                "role": slot.role,
                "concept": concepts[0]["id"] if concepts else None,
                "nouns": list(slot.nouns),
                "induced": slot.induced,
                "uses": sum(slot.nouns.values()),
                "concepts": concepts,
            }

    return (line({"verb": verb, "slots": list(slots(verb))}) for verb in known.verbs)
