"""A script for the automaton of EWE, the editor with which Open English WordNet is maintained."""

import hashlib
import json
import re
from collections.abc import Iterator

from graph.errors import BadInput
from graph.exports.enrichment import Enrichment
from graph.exports.source import Learned, Source
from graph.progress import say
from graph.records.names import name_in_id
from graph.records.relations import IS_A, PART_WHOLE, Claim
from graph.records.vocabulary import Concept

_RELATIONS = {*IS_A, *PART_WHOLE, "also", "attribute", "causes", "domain_region", "domain_topic", "entails",
              "exemplifies", "holo_location", "holo_portion", "holonym", "similar"}  # fmt: skip
_NOT_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def script(source: Source) -> Iterator[str]:
    enrichment = Enrichment(source)
    wordnet = next((found for found in enrichment.base.vocabulary.sources if found.kind == "wordnet"), None)
    if wordnet is None:
        raise BadInput("this script edits a wordnet, and the project's base has none; use skos or owl")
    return _Script(enrichment, wordnet.id).write(f"{wordnet.id}:{wordnet.version}")


def _quoted(value: object) -> str:
    """JSON is YAML, and keeps any text on its line."""
    return _NOT_IN_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


def _action(name: str, **fields: object) -> str:
    return f"- {name}:\n" + "".join(
        f"    {key}: {_quoted(value)}\n" for key, value in fields.items() if value is not None
    )


def _editor_id(definition: str, pos: str) -> str:
    """The id that the editor derives from a definition. Its older releases ignore an id that a script gives."""
    number = 0
    for byte in hashlib.sha256(definition.encode()).digest():
        number = (number * 16 + byte) % 10_000_000
    return f"8{number:07}-{pos}"


def _doubt(learned: Learned | None) -> float | None:
    return learned.confidence if learned and learned.status == "candidate" else None


def _provenance(learned: Learned) -> str:
    standing = "MACHINE PROPOSAL, not reviewed" if learned.status == "candidate" else "Accepted"
    evidence = learned.strongest
    found = f"found by Wordgraft in {_quoted(evidence.document)}" if evidence else "stated by a curator"
    claim = f"{_quoted(learned.subject_label)} {learned.claim.type} {_quoted(learned.object_label)}"
    return f"# {standing}; {found}: {claim}\n"


class _Script:
    def __init__(self, enrichment: Enrichment, wordnet: str) -> None:
        self._enrichment = enrichment
        self._wordnet = wordnet
        self._new_ids: dict[str, str] = {}
        self._left_out = 0

    def _id(self, concept_id: str) -> str | None:
        if self._enrichment.concept(concept_id).source == self._wordnet:
            return concept_id.removeprefix(f"{self._wordnet}-")
        return self._new_ids.get(concept_id)

    def _leave_out(self, what: str, why: str) -> str:
        self._left_out += 1
        return f"# LEFT OUT: {_quoted(what)} {why}.\n"

    def write(self, wordnet: str) -> Iterator[str]:
        enrichment = self._enrichment
        yield f"# Changes to {_quoted(wordnet)}, for `ewe automaton`.\n---\n"
        yield from self._new_synsets()
        for claim in enrichment.suppressed:
            yield from self._deletion(claim)
        merges = [(self._id(alias), self._id(kept)) for alias, kept in enrichment.merged.items()]
        for alias, kept in merges:
            if alias and kept:
                yield _action("delete_synset", synset=alias, reason="Duplicate", superseded_by=kept)
        for concept in enrichment.changed.values():
            if synset := self._id(concept.id):
                yield from self._edits(concept, synset)
        for concept_id, proposed in enrichment.proposed_names.items():
            for found in proposed if (synset := self._id(concept_id)) else ():
                entry = {"lemma": name_in_id(found.claim.object), "pos": enrichment.concept(concept_id).pos}
                yield _provenance(found) + _action("add_entry", synset=synset, **entry, confidence=_doubt(found))
        for claim, learned in enrichment.added.items():
            yield self._addition(claim, learned)
        yield "- validate\n"
        if self._left_out:
            say(f"The editor cannot take {self._left_out:,} of the changes. The script marks them LEFT OUT.")

    def _new_synsets(self) -> Iterator[str]:
        enrichment = self._enrichment
        taken = {concept_id.removeprefix(f"{self._wordnet}-") for concept_id in enrichment.base.concepts}
        for concept in enrichment.new.values():
            lexfile, parent = enrichment.category(concept), self._parent(concept)
            if lexfile is None or parent is None or concept.pos != parent.pos:
                yield self._leave_out(concept.label, "has no hypernym in the wordnet, and so no lexicographer file")
                continue
            # The editor needs a definition, and a different one for each synset.
            definition = (
                concept.definition
                or f"{concept.label}, {'an instance' if concept.instance else 'a kind'} of {parent.label}"
            )
            synset = _editor_id(definition, concept.pos)
            if synset in taken:
                yield self._leave_out(concept.label, "would get another synset's id from its definition; reword that")
                continue
            taken.add(synset)
            self._new_ids[concept.id] = synset
            document = enrichment.copied_from.get(concept.id)
            if enrichment.is_proposal(concept.id):
                yield "# MACHINE PROPOSAL, not reviewed\n"
            if document:
                yield f"# COPIED DEFINITION, from {_quoted(document)}: check that source's licence, or reword it.\n"
            elif not concept.definition:
                yield "# PLACEHOLDER DEFINITION: write a real one.\n"
            described = {"definition": definition, "lexfile": lexfile, "pos": concept.pos, "lemmas": concept.lemmas}
            yield _action("add_synset", id=synset, **described)

    def _parent(self, concept: Concept) -> Concept | None:
        parents = (target for kind, target in self._enrichment.outgoing(concept.id) if kind in IS_A)
        return next(map(self._enrichment.concept, parents), None)

    def _deletion(self, claim: Claim) -> Iterator[str]:
        """The editor deletes every relation between two synsets, so those that still stand are added again."""
        source, target = self._id(claim.subject), self._id(claim.object)
        if not source or not target:
            return
        if claim.type not in _RELATIONS:
            yield self._leave_out(claim.id, "was suppressed, and joins senses; delete it in the editor")
            return
        yield _action("delete_relation", source=source, target=target)
        for kind, other in self._enrichment.base.edges(claim.subject):
            standing = Claim(claim.subject, kind, other).stored()
            if other == claim.object and standing.type in _RELATIONS and standing not in self._enrichment.removed:
                yield self._addition(standing, None)

    def _edits(self, concept: Concept, synset: str) -> Iterator[str]:
        for lemma in self._enrichment.added_lemmas(concept):
            yield _action("add_entry", synset=synset, lemma=lemma, pos=concept.pos)
        for lemma in self._enrichment.removed_lemmas(concept):
            yield _action("delete_entry", synset=synset, lemma=lemma)
        if self._enrichment.is_redefined(concept):
            yield _action("change_definition", synset=synset, definition=concept.definition)

    def _addition(self, claim: Claim, learned: Learned | None) -> str:
        source, target = self._id(claim.subject), self._id(claim.object)
        if claim.type not in _RELATIONS:
            return self._leave_out(claim.id, "is of a type that the editor does not have")
        if not source or not target:
            return self._leave_out(claim.id, "joins a concept that is not in the wordnet or in this script")
        action = _action("add_relation", source=source, relation=claim.type, target=target, confidence=_doubt(learned))
        return _provenance(learned) + action if learned else action
