import json

import pytest

from graph.curation.concepts import add_concept, add_lemma, define, remove_lemma
from graph.curation.identity import merge
from graph.curation.relations import decide, suppress
from graph.exports import Options, export
from graph.vocabulary.thesaurus import read_thesaurus
from tests.support import TINY_WORDNET, Scribe

AWKWARD = '=A1, "R&B" <b> \\ #é'


@pytest.fixture
def exported(empty_store):
    return lambda name, **options: b"".join(export(empty_store, name, Options(**options))).decode()


@pytest.fixture
def rows(exported):
    return lambda name, **options: [json.loads(line) for line in exported(name, **options).split("\n")[:-1]]


@pytest.fixture
def curated(scribe):
    """One of everything that a curator can do, and some candidates that nobody has looked at."""
    scribe.entry("Porto", "Porto is a city. It is part of Portugal. It is called Oporto.")
    scribe.text("notes", "beagle is a dog. tiger seems a feline. Lisbon is the capital of Portugal. rose is a fish.")
    scribe.text("more", "Madrid is called Magerit.")
    accepted = [
        "new:Porto|instance_hypernym|tiny-city-n",
        "new:Porto|holo_part|tiny-portugal-n",
        "new:Porto|other_name|name:Oporto",
        "new:Beagle|hypernym|tiny-dog-n",
        "tiny-lisbon-n|capital_of|tiny-portugal-n",
    ]
    scribe.do(decide, accepted, "accepted")
    scribe.do(decide, ["tiny-rose-n|hypernym|tiny-fish-n"], "rejected")
    scribe.do(add_concept, ["bass", AWKWARD], definition=AWKWARD, parent="tiny-musician-n")
    scribe.do(add_lemma, "tiny-car-n", "auto")
    scribe.do(remove_lemma, "tiny-car-n", "motorcar")
    scribe.do(define, "tiny-fox-n", "a red canine")
    scribe.do(suppress, "tiny-horse-n|hypernym|tiny-domestic_animal-n")
    scribe.do(merge, "tiny-tool-n", "tiny-machine-n")
    return scribe


@pytest.fixture
def instruments(empty_store):
    return Scribe.found(empty_store, read_thesaurus(TINY_WORDNET.with_name("instruments.ttl"), language="en"))
