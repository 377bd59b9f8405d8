"""Placement: take synsets out of the base, add their entries, and see where they are put."""

import tempfile
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

from graph.lexicon.base import Base
from graph.records.documents import Document
from graph.records.relations import IS_A
from graph.store import Store, open_store
from learner.evaluation.exported import EntryLine, Relation, exported
from learner.evaluation.gold import GoldPlace, described, require_known, share, without
from learner.pipelines.ingestion import Ingestion
from learner.pipelines.learning import LearnRequest, learn
from learner.pipelines.project import initialise
from learner.senses.taxonomy import wu_palmer


def best_parents(
    entries: Iterable[EntryLine], relations: Iterable[Relation], concepts: Collection[str]
) -> dict[str, Relation]:
    """For each title, its most confident hypernym among `concepts`."""
    best: dict[str, Relation] = {}
    hypernyms = [found for found in relations if found.relation in IS_A and found.object.id in concepts]
    for relation in sorted(hypernyms, key=lambda found: (-(found.confidence or 0), found.id)):
        best.setdefault(relation.subject.id, relation)
    return {entry.title: best[entry.concept] for entry in entries if entry.concept in best}


def score_placement(base: Base, gold: Sequence[GoldPlace], answers: dict[str, Relation]) -> dict[str, Any]:
    """`base` still has the synsets. No answer counts as 0, except in the precision of ancestors."""
    exact, similarities, ranked, errors = [], [], [], []
    for title, synset in ((place.title, place.synset) for place in gold):
        answer, parents = answers.get(title), base.parents(synset)
        found = answer.object.id if answer else None
        exact.append(found in parents)
        similarities.append(max((wu_palmer(base, found, parent) for parent in parents if found), default=0.0))
        if answer:
            ranked.append((-(answer.confidence or 0), title, found in base.ancestors(synset), answer.inferred))
        if found not in parents:
            expected = [described(base, parent) for parent in parents]
            errors.append({"title": title, "expected": expected, "found": described(base, found)})
    ranked.sort()
    return {
        "titles": len(gold),
        "answered": len(ranked),
        "inferred": share(inferred for *_, inferred in ranked),
        "exact": share(exact),
        "wu_palmer": share(similarities),
        "ancestor_precision": share(is_above for _, _, is_above, _ in ranked),
        "ancestor_precision_of_confident_half": share(is_above for _, _, is_above, _ in ranked[: len(ranked) // 2]),
        "errors": errors,
    }


def evaluate_placement(
    store: Store, gold: Sequence[GoldPlace], documents: Iterable[Document], *, with_learning: bool = False
) -> dict[str, Any]:
    """In a scratch project that has never known the synsets, and so with the starter model and not the project's.

    Only the listed titles' entries are added, unless a model is to be learned from all the documents.
    """
    state = store.state()
    base = store.refresh(state).base
    require_known(base, (place.synset for place in gold))
    removed, titles = {place.synset for place in gold}, {place.title for place in gold}
    with tempfile.TemporaryDirectory(prefix="wordgraft-") as folder:
        settings = store.settings.model_copy(
            update={"home": Path(folder), "neo4j_uri": None, "neo4j_database": "neo4j"}
        )
        with open_store(settings) as scratch:
            initialise(
                scratch, without(base.vocabulary, removed), language=state.language, spacy_model=state.spacy_model
            )
            with Ingestion(scratch) as run:
                run.add((found for found in documents if with_learning or found.title in titles), "the entries")
                run.close()
            if with_learning:
                learn(scratch, LearnRequest())
            entries, relations = exported(scratch, "entries", EntryLine), exported(scratch, "relations", Relation)
            return score_placement(base, gold, best_parents(entries, relations, base.concepts.keys() - removed))
