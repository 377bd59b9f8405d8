"""A synonyms file for Solr, Elasticsearch and OpenSearch, to be applied to queries."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from graph.exports.enrichment import Enrichment
from graph.exports.source import Source
from graph.records.names import name_in_id, split_title
from graph.records.relations import IS_A

_SPECIAL = re.compile(r"[\\,=#]")


def synonyms(source: Source) -> Iterator[str]:
    enrichment = Enrichment(source)
    changed = enrichment.changed.values() if source.options.whole is False else enrichment.base_concepts()
    yield "# Names of one concept\n"
    groups = (_terms(concept.lemmas) for concept in chain(changed, enrichment.new.values()))
    yield from dict.fromkeys(", ".join(terms) + "\n" for terms in groups if len(terms) > 1)
    for status, heading in (("accepted", "Accepted"), ("candidate", "Machine proposals that nobody has reviewed")):
        if status in enrichment.statuses:
            yield f"\n# {heading}: a query for a concept also finds what was placed under it\n"
            yield from _narrower(enrichment, status)
    if enrichment.proposed_names:
        yield "\n# Machine proposals that nobody has reviewed: other names\n"
    for concept_id, proposed in enrichment.proposed_names.items():
        names = (name_in_id(found.claim.object) for found in proposed)
        if len(terms := _terms([*enrichment.concept(concept_id).lemmas, *names])) > 1:
            yield ", ".join(terms) + "\n"


def _narrower(enrichment: Enrichment, status: str) -> Iterator[str]:
    below: dict[str, list[str]] = {}
    for found in enrichment.relations:
        if found.claim.type in IS_A and found.status == status:
            below.setdefault(found.claim.object, []).extend(enrichment.concept(found.claim.subject).lemmas)
    for concept_id in sorted(below):
        lemmas = enrichment.concept(concept_id).lemmas
        if own := _terms(lemmas):
            yield f"{', '.join(own)} => {', '.join(_terms([*lemmas, *below[concept_id]]))}\n"


def _terms(lemmas: Iterable[str]) -> list[str]:
    """A term without a letter or a digit is left out: the analyser would drop it, and then refuse the whole file."""
    names = (split_title(lemma)[0] if lemma.endswith(")") else " ".join(lemma.split()) for lemma in lemmas)
    return list(dict.fromkeys(_SPECIAL.sub(r"\\\g<0>", name) for name in names if any(map(str.isalnum, name))))
