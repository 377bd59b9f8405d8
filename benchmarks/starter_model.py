"""Build the model that Wordgraft ships with: `python -m benchmarks.starter_model DATA_FOLDER`.

It never reads an entry whose title is held out, and it learns on a WordNet without the synsets of the placement
benchmark's held-out titles.
"""

import argparse
import dataclasses
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from benchmarks.starter_patterns import starter_patterns
from graph.lexicon.base import Base
from graph.lexicon.snapshot import write_snapshot
from graph.progress import say
from graph.records.documents import Document
from graph.records.models import Calibration, Model
from graph.records.names import digest, split_title
from graph.records.relations import IS_A
from graph.settings import Settings
from graph.tables import read_table
from graph.vocabulary.wordnet import read_wordnet
from learner.default import STARTER_FILE, prepare
from learner.default.decisions import evidence_for, fit_scores
from learner.default.lessons import Lesson, Truth
from learner.default.training import Case, gloss_cases, new_trees, read_lessons, train
from learner.default.weights import Weights
from learner.evaluation.gold import (
    CORPUS_FILES,
    GoldPlace,
    GoldSense,
    is_held_out,
    read_documents,
    read_records,
    without,
)
from learner.evaluation.relations import CONFIDENT, read_labels
from learner.language.models import default_spacy_model, encoder_folder, spacy_model_folder
from learner.methods import Training
from learner.pipelines.extraction import BATCH_WEIGHT, weight
from learner.pool import Pool, available_cores, batches
from learner.senses.judges import Preferences, sense_key
from learner.toolkit import ToolkitPaths

LABELS = Path(__file__).parent / "labels"
GLOSSES = 2500
UNKNOWN_TITLES = 3500
USUAL = 16.0
STATED_PARENT_WEIGHT = 0.3
SIZE_LIMIT = 1_000_000


def labelled(name: str, key: str, value: str) -> dict[str, str]:
    rows = read_table(LABELS / name, {key: [], value: []}, required=[key])
    return {row.cells[key]: row.cells[value] for row in rows}


def right_senses(folder: Path) -> dict[str, tuple[str, ...]]:
    """By title. None at all means a new concept."""
    senses: dict[str, tuple[str, ...]] = {
        gold.title: (gold.synset,) for gold in read_records(folder / "placement.jsonl", GoldPlace)
    }
    for gold in read_records(folder / "entry_senses.jsonl", GoldSense):
        senses[gold.title] = tuple(dict.fromkeys((*senses.get(gold.title, ()), *gold.synsets)))
    return senses | {
        title: tuple(ids.split()) for title, ids in labelled("entry_senses.tsv", "title", "synsets").items()
    }


def entry_cases(base: Base, documents: Sequence[Document], senses: Mapping[str, tuple[str, ...]]) -> Iterator[Case]:
    """The entries whose sense is given, and some whose title WordNet lacks, nearly all of which are new concepts."""
    is_instance = {title: kind == "instance" for title, kind in labelled("instances.tsv", "title", "kind").items()}
    unknown = []
    for document in documents:
        title = document.title or ""
        name = split_title(title)[0]
        if found := senses.get(title):
            if all(sense in base.concepts for sense in found):
                yield document, Truth(found, instance=base.concepts[found[0]].instance)
        elif title in senses or title in is_instance:
            yield document, Truth(instance=is_instance.get(title))
        elif not base.senses(name, "n") and not base.senses(name.removesuffix("s"), "n"):
            unknown.append(document)
    # Those like "Dublin, Ohio" first: they are the likeliest to be taken for their namesakes.
    unknown.sort(key=lambda found: (not base.senses((found.title or "").partition(",")[0], "n"), digest(found.id)))
    yield from ((document, Truth()) for document in unknown[:UNKNOWN_TITLES])


def usual_senses(base: Base) -> Preferences:
    """For the words that most often say what an entry is. Some have no fitting sense in WordNet at all."""
    preferences = {}
    for word, listed in labelled("kinds.tsv", "word", "synsets").items():
        usual = [sense for sense in listed.split() if sense in base.concepts]
        factors = dict.fromkeys(base.senses(word, "n"), 1 / USUAL) | dict.fromkeys(usual, USUAL)
        preferences[word] = {sense_key(base.concepts[sense]): factor for sense, factor in factors.items()}
    return preferences


def with_stated_parents(base: Base, lessons: Sequence[Lesson]) -> list[Lesson]:
    """WordNet has few films, villages or footballers, so some new entries are put under the usual sense of their kind.

    A third of them lose the statement, to show what to do when no pattern fits.
    """
    usual, taught = labelled("kinds.tsv", "word", "synsets"), []
    for number, (entry, others, truth) in enumerate(lessons):
        known = [
            term.lemma for found in entry.stated[:1] for term in found.object.terms if base.senses(term.lemma, "n")
        ]
        parents = tuple(sense for word in known[:1] for sense in usual.get(word, "").split() if sense in base.concepts)
        if parents and not truth.senses:
            truth = truth._replace(parents=parents, weight=STATED_PARENT_WEIGHT)
            entry = dataclasses.replace(entry, stated=[]) if number % 3 == 0 else entry
        taught.append(Lesson(entry, others, truth))
    return taught


def with_floor(model: Model) -> Model:
    """Lift the is-a curve below `CONFIDENT` along a line, fitted to a random sample of what the model exported there.

    The curve is fitted before an entry's other parents are held below its best one, which leaves those too low.
    """
    rows = read_table(
        LABELS / "relations_unsure.tsv", {"confidence": [], "label": []}, required=["confidence", "label"]
    )
    outcomes = [(float(row.cells["confidence"]), row.cells["label"] == "right") for row in rows]

    def lifted(confidence: float, floor: float) -> float:
        return round(confidence + floor * max(0.0, 1 - confidence / CONFIDENT), 4)

    floor = min(
        (step / 100 for step in range(50)), key=lambda at: sum((lifted(c, at) - right) ** 2 for c, right in outcomes)
    )
    curves = {
        relation: [(x, lifted(y, floor)) for x, y in curve] if relation in IS_A else curve
        for relation, curve in model.calibration.curves.items()
    }
    return replace(model, calibration=replace(model.calibration, curves=curves))


def build(data: Path, scratch: Path) -> Model:
    folder, settings = data / "encyclopedia", Settings()
    senses = right_senses(folder)
    removed = {gold.synset for gold in read_records(folder / "placement.jsonl", GoldPlace) if is_held_out(gold.title)}
    held_out = {sense for title, found in senses.items() if is_held_out(title) for sense in found}
    wordnet = read_wordnet(str(data / "wordnet" / "english-wordnet-2024.xml.xz"), settings)
    write_snapshot(without(wordnet, removed), scratch / "base.msgpack")
    corpus = read_documents([folder / name for name in CORPUS_FILES])
    documents = sorted((found for found in corpus if not is_held_out(found.title or "")), key=lambda found: found.id)
    paths = ToolkitPaths(
        language="en",
        base_snapshot=scratch / "base.msgpack",
        spacy_model=spacy_model_folder(settings, default_spacy_model("en")),
        encoder=encoder_folder(settings),
        analyses=settings.home / "cache" / "analyses.sqlite",
        shared_cache=settings.cache,
    )

    def passes(description: str) -> Iterator[list[Document]]:
        say(f"{description}...")
        return batches(documents, weight, BATCH_WEIGHT)

    with Pool(paths, settings.workers or available_cores()) as pool:
        prepare(pool)
        patterns = starter_patterns(Training(pool=pool, documents=passes), folder)
        model = Model(method="default", patterns=patterns, calibration=Calibration(damping=0.2))
        base = pool.toolkit.base
        cases = [*entry_cases(base, documents, senses), *gloss_cases(pool, GLOSSES, held_out)]
        lessons = with_stated_parents(base, read_lessons(pool, cases, model))
        model = train(pool, lessons, Weights(preferences=usual_senses(base)), new_trees).within(model)
        labels = read_labels(LABELS / "relations_training.tsv")
        model = fit_scores(model, labels, evidence_for(Training(pool=pool, documents=passes, decided=labels), model))
        return with_floor(model)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the benchmark data, with wordnet/ and encyclopedia/")
    with tempfile.TemporaryDirectory() as scratch:
        content = build(parser.parse_args().data, Path(scratch)).to_json()
    if len(content) >= SIZE_LIMIT:
        raise SystemExit(f"the model has {len(content):,} bytes; the limit is {SIZE_LIMIT:,}")
    Path(str(STARTER_FILE)).write_bytes(content)
    say(f"Wrote {len(content):,} bytes to {STARTER_FILE}")


if __name__ == "__main__":
    main()
