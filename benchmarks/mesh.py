"""Grow MeSH's disease branch back from abstracts: `python -m benchmarks.mesh DATA_FOLDER SCRATCH_FOLDER`.

A fifth of the leaves is removed. The command line builds a project on the rest, and its proposals for the removed
terms are checked against MeSH, beside those of Hearst's patterns.
"""

import argparse
import csv
import hashlib
import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from xopen import xopen

from graph.lexicon.snapshot import write_snapshot
from graph.records.models import Pattern
from graph.records.relations import HYPERNYM, IS_A
from graph.records.vocabulary import Concept, Vocabulary, VocabularySource, Word
from graph.settings import Settings
from learner.evaluation.gold import read_documents
from learner.language.models import default_spacy_model, spacy_model_folder
from learner.pool import batches
from learner.statements.finder import StatementFinder
from learner.statements.wordings import NAME, NOUN, SURFACE
from learner.toolkit import Toolkit, ToolkitPaths

CONFIDENT = 0.8
# Hearst (1992), with and without a comma. X is the kind, and Y its class.
HEARST = ["Y such as X", "Y , such as X", "such Y as X", "Y including X", "Y , including X", "Y especially X",
          "Y , especially X", "X and other Y", "X , and other Y", "X or other Y", "X , or other Y"]  # fmt: skip

Proposal = tuple[str, str]  # A term, and the id of the descriptor that is proposed as its parent.


def term_key(term: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", term.lower().replace("'s", ""))).removesuffix("s")


def rows(path: Path) -> Iterator[dict[str, str]]:
    with xopen(path) as file:
        yield from csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)


@dataclass
class Diseases:
    terms: dict[str, list[str]]  # By descriptor, its name first.
    parents: dict[str, set[str]]
    removed: set[str]

    @classmethod
    def read(cls, folder: Path, fifth: int) -> "Diseases":
        places = {
            r["tree_location"]: r for r in rows(folder / "mesh_tree_numbers.tsv.xz") if r["tree_location"][0] == "C"
        }
        terms = {row["DescriptorUI"]: [row["DescriptorName"]] for row in places.values()}
        for row in rows(folder / "mesh_terms.tsv.xz"):
            # "Embolism, pulmonary" is an index's form, and no text has it.
            if row["DescriptorUI"] in terms and "," not in row["TermName"] and row["TermName"] != row["DescriptorName"]:
                terms[row["DescriptorUI"]].append(row["TermName"])
        parents = defaultdict(set)
        for place, row in places.items():
            if above := places.get(place.rpartition(".")[0]):
                parents[row["DescriptorUI"]].add(above["DescriptorUI"])
        leaves = terms.keys() - set().union(*parents.values())
        return cls(terms, parents, {leaf for leaf in leaves if hashlib.sha256(leaf.encode()).digest()[0] % 5 == fifth})

    @property
    def kept(self) -> dict[str, list[str]]:
        return {descriptor: terms for descriptor, terms in self.terms.items() if descriptor not in self.removed}

    def ancestors(self, descriptor: str) -> set[str]:
        found, waiting = set(), [descriptor]
        while waiting:
            new = self.parents[waiting.pop()] - found
            found |= new
            waiting += new
        return found

    def write(self, path: Path) -> None:
        with path.open("w", encoding="utf-8", newline="") as file:
            table = csv.writer(file)
            table.writerow(["id", "term", "parent", "synonyms"])
            for descriptor, (name, *others) in self.kept.items():
                table.writerow([descriptor, name, "|".join(sorted(self.parents[descriptor])), "|".join(others)])

    def score(self, proposals: Iterable[Proposal]) -> dict[str, float]:
        """Over the proposals that put a removed term under a kept one. A descriptor's synonyms count once."""
        removed = {term_key(term): descriptor for descriptor in sorted(self.removed) for term in self.terms[descriptor]}
        judged = {
            (removed[term_key(term)], parent)
            for term, parent in proposals
            if term_key(term) in removed and parent in self.terms
        }
        right = {(descriptor, parent) for descriptor, parent in judged if parent in self.ancestors(descriptor)}
        return {
            "proposals": len(judged),
            "right": len(right),
            "precision": round(len(right) / max(len(judged), 1), 3),
            "terms back": len({descriptor for descriptor, _ in right}),
        }


def hearst_patterns() -> Iterator[Pattern]:
    for text, (kind, general) in product(HEARST, product((NOUN, NAME), repeat=2)):
        elements = [[{"X": kind, "Y": general}.get(word, word)] for word in text.split()]
        relation = HYPERNYM if text.startswith("X") else "hyponym"
        form = {"elements": elements, "bias": 5}
        yield Pattern(relation=relation, text=f"{text}: {kind} {general}", kind=SURFACE, precision=1, form=form)


def hearst_proposals(diseases: Diseases, abstracts: Path, scratch: Path) -> Iterator[Proposal]:
    """They get Wordgraft's phrases and lists for free, so that only the patterns differ."""
    concepts = [Concept(id=descriptor, lemmas=tuple(terms)) for descriptor, terms in diseases.kept.items()]
    words = [Word(f"{concept.id} {term}", term, "n", (concept.id,)) for concept in concepts for term in concept.lemmas]
    sources = [VocabularySource(id="mesh", kind="thesaurus")]
    write_snapshot(Vocabulary(sources=sources, concepts=concepts, words=words, edges=[]), scratch / "base")
    model = spacy_model_folder(Settings(), default_spacy_model("en"))
    toolkit = Toolkit(
        ToolkitPaths(
            language="en",
            base_snapshot=scratch / "base",
            spacy_model=model,
            encoder=scratch,
            analyses=scratch / "analyses.sqlite",
            shared_cache=scratch,
        )
    )
    finder = StatementFinder(toolkit, list(hearst_patterns()))
    for batch in batches(read_documents([abstracts]), lambda _: 1, 500):
        for found in (statement for reading in finder.find(batch) for statement in reading.statements):
            known = [sense for term in found.object.terms for sense in toolkit.base.senses(term.lemma)]
            yield from ((term.lemma, parent) for term in found.subject.terms for parent in known[:1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("scratch", type=Path, help="an empty folder, for the project")
    parser.add_argument("--fifth", type=int, choices=range(5), default=1, help="which leaves go; 0 was used for tuning")
    arguments = parser.parse_args()
    folder, scratch = arguments.data / "medical", arguments.scratch
    abstracts, thesaurus, exported = (
        folder / "abstracts.jsonl.xz",
        scratch / "diseases.csv",
        scratch / "relations.jsonl",
    )
    scratch.mkdir(parents=True, exist_ok=True)
    diseases = Diseases.read(folder, arguments.fifth)
    diseases.write(thesaurus)

    def wordgraft(*words: str | Path) -> None:
        program = Path(sys.executable).with_name("wordgraft")
        subprocess.run([program, "--home", scratch / "home", *words], check=True, stdout=sys.stderr)

    wordgraft("init", "--thesaurus", thesaurus)
    wordgraft("add", abstracts)
    wordgraft("learn")
    wordgraft("export", "relations", "-o", exported)
    with exported.open(encoding="utf-8") as file:
        is_a = [relation for relation in map(json.loads, file) if relation["relation"] in IS_A]

    def proposed(least: float) -> Iterator[Proposal]:
        chosen = (relation for relation in is_a if relation["confidence"] >= least)
        return ((relation["subject"]["label"], re.split("[:/]", relation["object"]["id"])[-1]) for relation in chosen)

    figures = {
        "descriptors": len(diseases.terms),
        "removed": len(diseases.removed),
        f"confidence >= {CONFIDENT}": diseases.score(proposed(CONFIDENT)),
        "any confidence": diseases.score(proposed(0)),
        "Hearst": diseases.score(hearst_proposals(diseases, abstracts, scratch)),
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
