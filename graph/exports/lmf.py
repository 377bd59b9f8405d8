"""WN-LMF: an extension of the base wordnet, or the whole curated vocabulary as a lexicon of its own."""

from collections.abc import Iterator

from wn.constants import REVERSE_RELATIONS, SENSE_RELATIONS, SENSE_SYNSET_RELATIONS, SYNSET_RELATIONS

from graph.errors import BadInput
from graph.exports.enrichment import Enrichment
from graph.exports.markup import DECLARATION, attributes, element, escaped
from graph.exports.source import Learned, Source
from graph.lexicon.base import same_pos
from graph.progress import say
from graph.records.names import NEW_PREFIX, digest, lemma_key, name_in_id
from graph.records.relations import Claim, inverse
from graph.records.vocabulary import Concept, Edge, VocabularySource, Word
from graph.vocabulary.lmf import xml_name

_HEAD = (
    f'{DECLARATION}<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">\n'
    '<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">\n'
)
# A type whose inverse the format allows only between synsets, such as `agent`, could not be stated from both ends.
_BETWEEN_SENSES = frozenset(kind for kind in SENSE_RELATIONS if REVERSE_RELATIONS.get(kind, kind) in SENSE_RELATIONS)
Attributes = dict[str, object]


def lexicon(source: Source) -> Iterator[str]:
    enrichment = Enrichment(source)
    sources = enrichment.base.vocabulary.sources
    # Only a lexicon that came as WN-LMF is one that `wn` can have, and that format requires a licence.
    extensible = next((found for found in sources if found.kind == "wordnet" and "license" in found.metadata), None)
    if source.options.whole is False and extensible is None:
        raise BadInput("the base did not come from a WN-LMF file, so there is no lexicon to extend; export it whole")
    return _Writer(enrichment, extensible or sources[0], extends=bool(extensible) and not source.options.whole).write()


def _marks(learned: Learned | None) -> Attributes:
    if learned is None:
        return {}
    evidence = learned.strongest
    return {
        "status": "accepted" if learned.status == "accepted" else "proposed",
        "confidenceScore": learned.confidence if learned.status == "candidate" else None,
        "dc:creator": f"Wordgraft ({evidence.method})" if evidence else learned.decided_by,
        "dc:contributor": learned.decided_by if evidence else None,
        "dc:source": evidence.document if evidence else None,
    }


def _relation(tag: str, kind: str, known: frozenset[str], target: str, marks: Attributes) -> str:
    named: Attributes = {"relType": kind} if kind in known else {"relType": "other", "dc:type": kind}
    return element(tag, {**named, "target": target, **marks})


class _Writer:
    def __init__(self, enrichment: Enrichment, base: VocabularySource, *, extends: bool) -> None:
        self._enrichment = enrichment
        self._base = base
        self._extends = extends
        self._id = "-".join(["wordgraft", *map(xml_name, base.id.split("-"))])
        self._wordnets = {found.id for found in enrichment.base.vocabulary.sources if found.kind == "wordnet"}
        self._own = [concept for concept in enrichment.base_concepts() if not self._is_external(concept)]
        self._own += enrichment.new.values()
        self._relations: dict[str, list[str]] = {}  # By the id of a concept or of a sense.
        self._members: dict[tuple[str, str], str] = {}  # The sense of each concept and lemma.

    def _is_external(self, concept: Concept) -> bool:
        return self._extends and concept.source == self._base.id

    def _is_external_word(self, word: Word) -> bool:
        return bool(word.concepts) and self._is_external(self._enrichment.base.concepts[word.concepts[0]])

    def _synset_id(self, concept_id: str) -> str:
        concept = self._enrichment.concept(concept_id)
        return concept.id if concept.source in self._wordnets else self._own_id(concept)

    def _own_id(self, concept: Concept) -> str:
        return f"{self._id}-{xml_name(concept.id.replace(NEW_PREFIX, 'new.', 1))}"

    def write(self) -> Iterator[str]:
        enrichment, base = self._enrichment, self._base
        # `wn` skips a version that it has, so the version changes whenever the content may have.
        content = [found.claim.id for found in enrichment.relations], sorted(enrichment.proposed_names)
        content_hash = digest(repr((content, list(enrichment.new.values()), self._extends)))[:8]
        tag = "LexiconExtension" if self._extends else "Lexicon"
        about: Attributes = {
            "id": self._id,
            "label": f"{base.label or base.id}, enriched with Wordgraft",
            "language": base.language,
            "email": "",
            "license": base.metadata.get("license", ""),
            "version": f"{enrichment.lexicon.decisions}+{content_hash}",
        }
        yield f"{_HEAD}<{tag}{attributes(about)}>\n"
        if self._extends:
            yield element("Extends", {"id": base.id, "version": base.version}) + "\n"
            self._report_removals()
        entries = self._entries()
        self._relate()
        for word, senses in entries.values():
            yield self._entry(word, senses)
        yield from map(self._synset, self._own)
        touched = {*self._relations, *enrichment.changed, *enrichment.proposed_names}
        for concept_id in sorted(touched & enrichment.base.concepts.keys()):
            if self._is_external(concept := enrichment.concept(concept_id)):
                yield self._external_synset(concept)
        yield f"</{tag}>\n</LexicalResource>\n"

    def _report_removals(self) -> None:
        enrichment = self._enrichment
        lemmas = sum(len(enrichment.removed_lemmas(concept)) for concept in enrichment.changed.values())
        if enrichment.suppressed or enrichment.merged or lemmas:
            say(
                f"An extension can only add, so the base keeps {len(enrichment.suppressed):,} suppressed relations, "
                f"{lemmas:,} removed lemmas and {len(enrichment.merged):,} merged synsets. --whole leaves them out."
            )

    def _entries(self) -> dict[str, tuple[Word, list[Attributes]]]:
        """The base's own senses keep their ids and their order; added ones follow."""
        enrichment = self._enrichment
        entries: dict[str, tuple[Word, list[Attributes]]] = {}

        def add(word: Word, concept: Concept, sense_id: str | None, marks: Attributes) -> None:
            synset = self._synset_id(concept.id)
            sense_id = sense_id or f"{self._own_id(concept)}-s-{digest(word.lemma)[:8]}"
            if self._members.setdefault((concept.id, word.lemma), sense_id) == sense_id:
                senses = entries.setdefault(word.id, (word, []))[1]
                # Without a number, `wn` would rank a sense that an extension adds with the word's first.
                number = len(word.concepts) + len(senses) + 1 if self._is_external_word(word) else None
                senses.append({"id": sense_id, "synset": synset, "n": number, **marks})

        own = {concept.id: concept for concept in self._own}
        for word in enrichment.base.vocabulary.words:
            for concept_id, sense_id in zip(word.concepts, word.sense_ids, strict=False):
                if (concept := own.get(concept_id)) and word.lemma in concept.lemmas:
                    add(word, concept, sense_id, {})
        wanted = [(concept, lemma) for concept in self._own for lemma in concept.lemmas]
        wanted += [(found, lemma) for found in enrichment.changed.values() for lemma in enrichment.added_lemmas(found)]
        for concept, lemma in wanted:
            if (concept.id, lemma) not in self._members:
                add(self._word(lemma, concept.pos), concept, None, {})
        for concept_id, names in enrichment.proposed_names.items():
            concept = enrichment.concept(concept_id)
            for learned in names:
                if (lemma := name_in_id(learned.claim.object)) not in concept.lemmas:
                    add(self._word(lemma, concept.pos), concept, None, _marks(learned))
        return entries

    def _word(self, lemma: str, pos: str) -> Word:
        for word in self._enrichment.base.words.get(lemma_key(lemma), ()):
            if word.lemma == lemma and same_pos(pos, word.pos) and word.sense_ids:
                return word
        pos = "a" if pos == "s" else pos
        return Word(f"{self._id}-w-{xml_name(lemma.replace('_', ' _ '))}-{pos}", lemma, pos, ())

    def _relate(self) -> None:
        enrichment, senses = self._enrichment, set(self._members.values())
        for edge in enrichment.base_edges():
            if edge.subject_sense or edge.object_sense:
                if all(sense in senses for sense in (edge.subject_sense, edge.object_sense) if sense):
                    self._relate_senses(edge)
            elif not self._is_external(enrichment.base.concepts[edge.subject]):
                self._relate_synsets(Claim(edge.subject, edge.type, edge.object), {})
        for claim, learned in enrichment.added.items():
            self._relate_synsets(claim, _marks(learned))
        for alias, kept in enrichment.merged.items():
            if self._is_external(enrichment.base.concepts[alias]):
                self._relate_synsets(Claim(alias, "eq_synonym", kept), {"status": "accepted"})

    def _relate_synsets(self, claim: Claim, marks: Attributes) -> None:
        """From both ends, since `wn` does not infer inverses."""
        self._relations.setdefault(claim.object, [])
        for subject, kind, target in dict.fromkeys((claim, claim.reversed())):
            if kind == claim.type or kind in SYNSET_RELATIONS:
                relation = _relation("SynsetRelation", kind, SYNSET_RELATIONS, self._synset_id(target), marks)
                self._relations.setdefault(subject, []).append(relation)

    def _relate_senses(self, edge: Edge) -> None:
        forward = (edge.subject_sense, edge.type, edge.object_sense, edge.object)
        backward = (edge.object_sense, inverse(edge.type), edge.subject_sense, edge.subject)
        for sense, kind, target_sense, target in dict.fromkeys((forward, backward)):
            known = _BETWEEN_SENSES if target_sense else SENSE_SYNSET_RELATIONS
            if sense and (kind == edge.type or kind in known):
                relation = _relation("SenseRelation", kind, known, target_sense or self._synset_id(target), {})
                self._relations.setdefault(sense, []).append(relation)

    def _entry(self, word: Word, senses: list[Attributes]) -> str:
        content = "".join(
            element("Sense", sense, "".join(self._relations.get(str(sense["id"]), ()))) for sense in senses
        )
        if self._is_external_word(word):
            return element("ExternalLexicalEntry", {"id": word.id}, content) + "\n"
        forms = "".join(element("Form", {"writtenForm": form}) for form in word.forms)
        lemma = element("Lemma", {"writtenForm": word.lemma, "partOfSpeech": word.pos})
        return element("LexicalEntry", {"id": word.id}, lemma + forms + content) + "\n"

    def _definition(self, concept: Concept) -> str:
        document = self._enrichment.copied_from.get(concept.id)
        copied: Attributes = {"dc:source": document, "note": "copied from its source"} if document else {}
        return element("Definition", copied, escaped(concept.definition)) if concept.definition else ""

    def _synset(self, concept: Concept) -> str:
        status = "proposed" if self._enrichment.is_proposal(concept.id) else "accepted"
        about: Attributes = {
            "id": self._synset_id(concept.id),
            "ili": concept.ili or "",
            "partOfSpeech": concept.pos,
            "lexfile": self._enrichment.category(concept),
            "members": " ".join(self._members[concept.id, lemma] for lemma in concept.lemmas) or None,
            "dc:identifier": concept.uri,
            "status": None if concept.origin == "base" else status,
        }
        examples = (element("Example", {}, escaped(example)) for example in concept.examples if example)
        content = [self._definition(concept), *self._relations.get(concept.id, ()), *examples]
        return element("Synset", about, "".join(f"\n  {part}" for part in content if part)) + "\n"

    def _external_synset(self, concept: Concept) -> str:
        definition = [self._definition(concept)] if self._enrichment.is_redefined(concept) else []
        content = "".join(f"\n  {part}" for part in (*definition, *self._relations.get(concept.id, ())))
        return element("ExternalSynset", {"id": concept.id}, content) + "\n"
