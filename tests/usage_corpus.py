"""A small corpus in which animals, vehicles and instruments are each used in their own way."""

import json
from functools import partial

from graph.exports import Options, export
from graph.records.documents import Document
from graph.usage.loading import groups_at
from graph.writer.documents import write_documents
from learner.pipelines.edits import read_here
from learner.pipelines.usage import UsageRequest, learn_usage

ANIMALS = ["dog", "cat", "horse", "goat", "rabbit"]  # The tiny wordnet has no goat, rabbit, tractor or cello.
VEHICLES = ["car", "truck", "bicycle", "tractor"]
INSTRUMENTS = ["violin", "guitar", "drum", "cello"]
_VERBS = {
    "farmer": (ANIMALS, ["fed", "washed", "groomed", "stroked"]),
    "driver": (VEHICLES, ["parked", "repaired", "steered", "painted"]),
    "musician": (INSTRUMENTS, ["played", "tuned", "polished", "carried"]),
}
_OF = {"tail": ANIMALS, "wheel": VEHICLES, "sound": INSTRUMENTS}
NEVER_SAID = ("washed", "rabbit")


def corpus():
    """A document for each noun."""
    documents = []
    for who, (nouns, verbs) in _VERBS.items():
        part = next(part for part, wholes in _OF.items() if wholes is nouns)
        for noun, other in zip(nouns, [*nouns[1:], nouns[0]], strict=True):
            said = [verb for verb in verbs if (verb, noun) != NEVER_SAID]
            sentences = [f"The {who} {verb} the {noun}." for verb in said]
            sentences += [f"Then she {verb} two {noun}s." for verb in said]
            sentences += [f"We noticed the {part} of {article} {noun}." for article in ("a", "the")]
            sentences.append(f"They bought a {noun} and a {other}.")
            documents.append(Document(id=noun, text=" ".join(sentences)))
    return documents


def hunting():
    """A wider class of animals, for the frames to have a second level."""
    hunted = [*ANIMALS, "fox", "wolf"]
    forms = ["The hunter {} the {}.", "He {} a {}."]
    text = " ".join(form.format(verb, noun) for verb in ("chased", "tracked") for noun in hunted for form in forms)
    return Document(id="hunting", text=text)


def add(store, documents):
    state = store.state()
    store.write(partial(write_documents, readings=read_here(store, state, documents), source="test", read_under=state))


def groups(store, kind):
    state = store.state()
    return groups_at(store, state, store.refresh(state), kind)


def learn(store, kind, **request):
    return learn_usage(store, kind, UsageRequest(**request))


def having(store, term, kind="terms", level=1):
    """The first group with this term."""
    found = groups(store, kind)
    return next(one for one in found.by_id.values() if one.group.level == level and term in found.terms(one))


def exported(store, name, status=None):
    text = b"".join(export(store, name, Options(status=status))).decode()
    return text if name == "lexons" else [json.loads(line) for line in text.splitlines()]
