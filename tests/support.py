"""A way to put known proposals through the real writer, with no language analysis."""

import re
from functools import partial
from pathlib import Path

from graph.documents import stored_documents
from graph.records.documents import Document
from graph.records.models import Model, Pattern
from graph.records.names import name_key, other_name_id, split_title
from graph.records.proposals import Argument, EntrySense, Extraction, Match
from graph.writer.documents import prepare, remove_documents, stage_documents, write_documents
from graph.writer.founding import found_project
from graph.writer.generations import activate_generation, begin_generation, sweep

TINY_WORDNET = Path(__file__).parent / "data" / "tiny-wordnet.xml"

WORDINGS = {
    "is a": ("hypernym", 0.9),
    "seems a": ("hypernym", 0.5),
    "is part of": ("holo_part", 0.8),
    "is the capital of": ("capital_of", 0.7),
    "is called": ("other_name", 0.6),
}
PATTERNS = {
    words: Pattern(relation=relation, text=f"X {words} Y", support=3, precision=precision)
    for words, (relation, precision) in WORDINGS.items()
}
MODEL = Model(method="default", patterns=tuple(PATTERNS.values()))
_SENTENCE = re.compile(rf"(?P<subject>[^\s.][^.]*?) (?P<words>{'|'.join(WORDINGS)}) (?P<object>[^.]+)\.")


def wipe(database):
    database.write(lambda tx: tx.run("MATCH (n) WHERE NOT n:Schema DETACH DELETE n").consume())


def _argument(document, found, role, base):
    start, end = found.span(role)
    words = found[role]
    if document.kind == "entry" and words in ("It", split_title(document.title)[0]):
        return Argument(key=name_key(document.title), start=start, end=end)
    if role == "object" and found["words"] == "is called":
        return Argument(concept=other_name_id(words), start=start, end=end)
    name = words.strip("[]")
    sense = next(iter(base.senses(name, "n")), None)
    if name != words:
        return Argument(key=name_key(name), concept=sense, start=start, end=end)
    if sense:
        return Argument(concept=sense, start=start, end=end)
    return Argument(key=name_key(name), label=name, instance=name[0].isupper(), start=start, end=end)


def extract(document, base, model=MODEL):
    """Sentences such as "Porto is a city." `[Name]` is a link; another unknown name is a new concept.

    An entry is its title's first sense, or new if it has none or a qualifier; a new one is an instance
    unless its title starts with a small letter.
    """
    matches = []
    for found in _SENTENCE.finditer(document.text):
        pattern = PATTERNS[found["words"]]
        if pattern in model.patterns:
            subject, target = (_argument(document, found, role, base) for role in ("subject", "object"))
            place = {"start": found.start(), "end": found.end()}
            scored = {"method": "pattern", "pattern": pattern.id, "score": pattern.precision}
            matches.append(Match(subject=subject, type=pattern.relation, object=target, **place, **scored))
    entry = None
    if document.kind == "entry":
        name, qualifier = split_title(document.title)
        senses = [] if qualifier or model.parameters.get("all_new") else base.senses(name, "n")
        entry = EntrySense(
            concept=next(iter(senses), None),
            confidence=1 / (1 + len(document.text) % 3),
            label=name,
            instance=name[0].isupper() != ("common" in document.text),
            definition=(0, document.text.find(".") + 1) if "." in document.text else None,
        )
    return Extraction(entry, tuple(matches))


class Scribe:
    def __init__(self, store):
        self.store = store

    @classmethod
    def found(cls, store, vocabulary, model=MODEL):
        found_project(store, vocabulary, model, language="en", spacy_model="en_core_web_sm")
        return cls(store)

    def read(self, documents, model):
        return [prepare(document, extract(document, self.store.lexicon.base, model)) for document in documents]

    def write(self, *documents, source="test"):
        state = self.store.state()
        readings = self.read(documents, self.store.model(state.model))
        return self.store.write(partial(write_documents, readings=readings, source=source, read_under=state))

    def entry(self, title, text, id=None):
        return self.write(Document(id=id or title, title=title, text=text, kind="entry"))

    def text(self, id, text):
        return self.write(Document(id=id, text=text))

    def redirect(self, title, target):
        return self.write(Document(id=title, title=title, text="", kind="redirect", redirect=target))

    def remove(self, *ids):
        return self.store.write(partial(remove_documents, ids=ids))

    def do(self, act, *args, author="first curator", **options):
        """Call one of the functions of `graph.curation`."""
        return self.store.write(lambda tx: act(tx, *args, author=author, **options))

    def stage(self, model):
        generation = self.store.write(partial(begin_generation, model=model))
        readings = self.read(stored_documents(self.store.database, missing_from=generation), model)
        self.store.write(partial(stage_documents, readings=readings, generation=generation))
        return generation

    def switch(self, model, swept=True):
        assert self.store.write(partial(activate_generation, generation=self.stage(model)))
        if swept:
            sweep(self.store)

    def relations(self):
        """What is in force: (status, confidence, support) by id."""
        rows = self.store.database.rows(
            "MATCH (p:Project), (r:Relation)-[:SCORE]->(s {generation: p.generation}) "
            "RETURN r.id AS id, r.status AS status, s.confidence AS confidence, s.support AS support"
        )
        return {row["id"]: (row["status"], row["confidence"], row["support"]) for row in rows}

    def statuses(self):
        return {relation_id: found[0] for relation_id, found in self.relations().items()}
