"""The paper's tables for a corpus: patterns, known and new relations, by threshold and relation.

    python benchmarks/paper_tables.py --home PROJECT [--thresholds 1 3] [--one-in N] [--senses FILE] PATH...

The project supplies the wordnet and the analysis cache. Nothing is written to its database.
"""

import argparse
import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from graph.lexicon.base import Base
from graph.records.documents import Document
from graph.records.models import Pattern
from graph.records.names import new_concept_id
from graph.records.proposals import Argument, EntrySense, Match
from graph.records.relations import Claim
from graph.settings import Settings
from graph.store import open_store
from learner.methods import Training
from learner.paper.examples import Example
from learner.paper.extraction import Finder, Hit
from learner.paper.learning import collect_examples, family, generalised
from learner.paper.mentions import Entry
from learner.pipelines.project import open_pool
from learner.pool import Pool, batches
from learner.readers import read
from learner.toolkit import Toolkit

# The paper names a relation for what the entry is; Global WordNet names it for what the target is.
TABLES = {"hypernym": "hyponymy", "hyponym": "hyperonymy", "holonym": "holonymy", "meronym": "meronymy"}


def one_in(count: int, text: str) -> bool:
    return int(hashlib.sha256(text.encode()).hexdigest(), 16) % count == 0


def read_entries(paths: Sequence[Path]) -> list[Document]:
    found = {item.id: item for path in paths for item in read(path) if isinstance(item, Document)}
    return [found[key] for key in sorted(found) if found[key].kind == "entry"]


def in_batches(documents: Sequence[Document]) -> Iterator[list[Document]]:
    return batches(documents, lambda document: len(document.text), 500_000)


def examples_in(pool: Pool, documents: Sequence[Document]) -> list[Example]:
    return collect_examples(Training(pool=pool, documents=lambda _: in_batches(documents)))[1]


def entry_senses(toolkit: Toolkit, documents: Sequence[Document]) -> dict[str, EntrySense]:
    """By name key; of the entries that share a title, the first decides."""
    entries = (Entry(toolkit, document) for document in reversed(documents))
    return {entry.key: entry.sense for entry in entries}


def hits_in(
    toolkit: Toolkit, documents: Sequence[Document], patterns: Sequence[Pattern]
) -> Iterator[tuple[Document, Hit]]:
    finder = Finder(toolkit, patterns)
    for batch in in_batches(documents):
        for document, hits in zip(batch, finder.hits([Entry(toolkit, each) for each in batch]), strict=True):
            yield from ((document, hit) for hit in hits)


def claim_of(base: Base, senses: Mapping[str, EntrySense], match: Match) -> Claim | None:
    """What the match claims once names are resolved, unless the instance/concept filter removes it."""

    def resolved(argument: Argument) -> tuple[str, bool] | None:
        if argument.key and (sense := senses.get(argument.key)):
            return sense.concept or new_concept_id(argument.key), sense.instance
        return (argument.concept, base.concepts[argument.concept].instance) if argument.concept else None

    subject, other = resolved(match.subject), resolved(match.object)
    if subject is None or other is None or subject[0] == other[0]:
        return None
    # No instance is a hypernym in this product, whatever the method.
    refused = subject[1] != other[1] if match.same_level else other[1]
    return None if refused else Claim(subject[0], match.type, other[0])


def print_tables(
    base: Base, learned: Sequence[tuple[int, Pattern]], claims: Iterator[tuple[int, Claim | None]]
) -> None:
    """`learned` holds each pattern with its threshold, and `claims` the index of each one's pattern."""
    rows = [(family(pattern.relation), threshold) for threshold, pattern in learned]
    pairs: dict[tuple[str, int], dict[tuple[str, str], Claim]] = defaultdict(dict)
    for index, claim in claims:
        if claim is not None:
            pairs[rows[index]][claim.subject, claim.object] = claim
    print("| Relation | Threshold | Patterns | Known | New |\n|---|--:|--:|--:|--:|")
    for relation, name in TABLES.items():
        for threshold in sorted({threshold for threshold, _ in learned}):
            found = pairs[relation, threshold].values()
            known = sum(map(base.implies, found))
            print(
                f"| {name} | {threshold} | {rows.count((relation, threshold))} | {known:,} | {len(found) - known:,} |"
            )


def print_sense_accuracy(toolkit: Toolkit, documents: Sequence[Document], gold_file: Path) -> None:
    """On the third of the titles that no method is trained or tuned on."""
    records = map(json.loads, gold_file.read_text(encoding="utf-8").splitlines())
    gold = {record["title"]: record for record in records if one_in(3, record["title"])}
    by_title = {document.title: document for document in reversed(documents) if document.title in gold}
    right = {title: Entry(toolkit, entry).sense.concept in gold[title]["synsets"] for title, entry in by_title.items()}
    for name, least in (("all titles", 1), ("polysemous titles", 2)):
        scored = [right[title] for title in right if gold[title]["senses_of_title"] >= least]
        print(f"Entry senses, {name}: {sum(scored)} of {len(scored)} right")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--home", type=Path, required=True)
    parser.add_argument("--thresholds", type=int, nargs="+", default=[1, 3, 5, 7, 9])
    parser.add_argument("--one-in", type=int, default=1, help="learn from all entries, but match only one in so many")
    parser.add_argument("--senses", type=Path, help="JSON Lines of titles with their right synsets")
    options = parser.parse_args()
    with open_store(Settings(home=options.home)) as store:
        pool = open_pool(store, store.state(), workers=0)
    toolkit, documents = pool.toolkit, read_entries(options.paths)
    examples = examples_in(pool, documents)
    matched = [document for document in documents if one_in(options.one_in, document.id)]
    print(f"{len(documents):,} entries, {len(matched):,} matched")
    print("Examples:", dict(Counter(TABLES[family(example.relation)] for example in examples)))
    learned = [(threshold, p) for threshold in options.thresholds for p in generalised(examples, threshold)]
    senses = entry_senses(toolkit, documents)
    hits = hits_in(toolkit, matched, [pattern for _, pattern in learned])
    print_tables(toolkit.base, learned, ((hit.pattern, claim_of(toolkit.base, senses, hit.match)) for _, hit in hits))
    if options.senses:
        print_sense_accuracy(toolkit, documents, options.senses)


if __name__ == "__main__":
    main()
