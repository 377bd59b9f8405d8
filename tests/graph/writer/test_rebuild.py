"""Incremental equals rebuild: any order of changes ends in the graph that the final documents and log imply."""

import random
from collections import Counter
from functools import partial

import pytest
from msgspec.structs import replace

from graph.curation import concepts, identity, patterns, relations
from graph.curation.undo import undo
from graph.errors import WordgraftError
from graph.invariants import violations
from graph.records.documents import Document
from graph.records.relations import Claim
from graph.store import Store, decision_from
from graph.writer.decisions import write_decisions
from graph.writer.generations import abandon_generation, sweep
from tests.support import MODEL, PATTERNS, WORDINGS, Scribe, wipe

TITLES = ["Porto", "Oporto", "Lisbon", "Douro", "beagle", "hound", "Beagle (ship)", "dog", "Iberia"]
NAMES = [*TITLES, "city", "Portugal", "animal", "river", "Galicia", "terrier"]
OTHER_MODEL = replace(MODEL, patterns=MODEL.patterns[1:], parameters={"all_new": True})


def random_document(chance):
    document_id, title = f"d{chance.randrange(9)}", chance.choice(TITLES)
    kind = chance.choice(["entry"] * 5 + ["text"] * 2 + ["redirect"] * 2)
    if kind == "redirect":
        return Document(id=document_id, title=title, text="", kind=kind, redirect=chance.choice(NAMES))

    def name():
        return chance.choice(["{}", "[{}]"]).format(chance.choice(NAMES))

    sentences = [f"{chance.choice(['It', 'It', name()])} {chance.choice([*WORDINGS])} {name()}." for _ in range(4)]
    return Document(id=document_id, title=title, kind=kind, text=" ".join(sentences) + chance.choice(["", " common"]))


def random_decision(chance, scribe):
    relation = Claim.parse(chance.choice(sorted(scribe.relations())))
    other = Claim.parse(chance.choice(sorted(scribe.relations()))).subject
    count = scribe.store.state().decisions
    acts = {
        "accept": lambda: scribe.do(relations.decide, [relation.id], "accepted", reverse=True),
        "reject": lambda: scribe.do(relations.decide, [relation.id], "rejected", reverse=True),
        "correct": lambda: scribe.do(relations.correct, relation.id, target=other),
        "merge": lambda: scribe.do(identity.merge, relation.subject, other),
        "split": lambda: scribe.do(
            identity.split, relation.subject, [chance.choice(NAMES)], relation_ids=[relation.id]
        ),
        "lemma": lambda: scribe.do(concepts.add_lemma, other, chance.choice(NAMES)),
        "describe": lambda: scribe.do(concepts.describe, other, instance=chance.random() < 0.5),
        "sense": lambda: scribe.do(concepts.choose_sense, chance.choice(TITLES), chance.choice([other, None])),
        "pattern": lambda: scribe.do(
            patterns.set_pattern_enabled, chance.choice([*PATTERNS.values()]).id, enabled=chance.random() < 0.7
        ),
        "undo": lambda: scribe.do(undo, [chance.randint(max(count - 3, 0), count)]),
    }
    name = chance.choice([*acts, "accept", "undo", "undo"])
    try:
        acts[name]()
    except WordgraftError:
        return "refused"
    return name


def picture(scribe):
    """All that was derived, less what only tells when it was written."""
    rows = scribe.store.database.rows
    evidence = rows("MATCH (e:Evidence) RETURN e {.*, generation: 0} AS e ORDER BY e.document, e.position")
    nodes = rows(
        "MATCH (c:Concept) WHERE c.origin <> 'base' RETURN c {.*, generations: size(c.generations)} ORDER BY c.id"
    )
    mirrors = rows("MATCH ()-[m]->() WHERE m.relation IS NOT NULL RETURN type(m), m.relation ORDER BY m.relation")
    return scribe.relations(), evidence, nodes, mirrors


def replay(tx, log):
    lexicon = tx.lexicon.draft()
    for decision in log:
        lexicon.apply(decision)
    write_decisions(tx, log, lexicon)


def play(scribe, chance, steps):
    documents, seen, model = {}, Counter(), MODEL
    for _ in range(steps):
        move = chance.random()
        if move < 0.45 or not scribe.relations():
            batch = [random_document(chance) for _ in range(chance.choice([1, 1, 3]))]
            documents.update({document.id: document for document in batch})
            where = "MATCH (e:Evidence) WHERE NOT e.document IN $ids RETURN e.relation ORDER BY elementId(e)"
            others = partial(scribe.store.database.rows, where, ids=[document.id for document in batch])
            before = others()
            seen["retraction"] += bool(scribe.write(*batch).retracted)
            seen["re-link"] += before != others()
        elif move < 0.52 and documents:
            seen["removal"] += 1
            scribe.remove(documents.pop(chance.choice(sorted(documents))).id)
        elif move < 0.55:  # Later changes then meet a generation under construction.
            scribe.stage(OTHER_MODEL if model is MODEL else MODEL)
        elif move < 0.58:
            model = OTHER_MODEL if model is MODEL else MODEL
            scribe.switch(model, swept=chance.random() < 0.5)
        else:
            seen[random_decision(chance, scribe)] += 1
    return documents, seen


@pytest.mark.parametrize("seed", range(4))
def test_any_history_ends_like_a_rebuild(scribe, tiny_wordnet, seed):
    chance, store = random.Random(seed), scribe.store
    documents, seen = play(scribe, chance, steps=70)
    assert violations(store) == []
    assert seen["retraction"] and seen["re-link"]
    assert store.state().decisions >= 5
    # The generation in force is the one to compare; this only clears the others away.
    model = store.model(store.state().model)
    store.write(abandon_generation)
    sweep(store)
    incremental = picture(scribe)
    log = [decision_from(row["d"]) for row in store.database.rows("MATCH (d:Decision) RETURN d ORDER BY d.number")]

    wipe(store.database)
    rebuilt = Scribe.found(Store(store.database, store.settings), tiny_wordnet, model)
    rebuilt.store.write(partial(replay, log=log))
    rebuilt.write(*sorted(documents.values(), key=lambda document: document.id))
    assert picture(rebuilt) == incremental
    assert violations(rebuilt.store) == []
