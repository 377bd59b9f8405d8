"""SKOS and OWL, with the provenance of every learned relation in PROV-O."""

from collections.abc import Iterator
from urllib.parse import quote

from graph.exports.enrichment import Enrichment
from graph.exports.rdf_models import Assertion, End, Owl, Skos
from graph.exports.rdf_syntax import Statements, serialised
from graph.exports.source import Evidence, Learned, Source
from graph.records.names import digest, name_in_id
from graph.records.relations import HYPERNYM, IS_A, OTHER_NAME, Claim
from graph.records.vocabulary import Concept, VocabularySource
from graph.vocabulary.rdf import DEFINING, NAMING, PREFERRED, Resources, concept_id
from graph.vocabulary.thesaurus import checked_namespace
from graph.vocabulary.triples import (
    BLANK,
    DCTERMS,
    OWL,
    PROV,
    RDFS,
    SKOS,
    TYPE,
    WORDGRAFT,
    XSD,
    Description,
    Descriptions,
    Text,
    Value,
    unpack,
)  # fmt: skip
from graph.vocabulary.uris import Uris

_ILI = "http://globalwordnet.org/ili/"
_PROGRAM = WORDGRAFT + "program"
_STATUS = WORDGRAFT + "status"
_ANNOTATIONS = (
    *(SKOS + name for name in ("altLabel", "definition", "example", "exactMatch", "editorialNote")),
    *(PROV + name for name in ("wasDerivedFrom", "wasAttributedTo", "wasQuotedFrom", "value")),
    *(WORDGRAFT + name for name in ("status", "confidence", "method", "pattern", "page", "version", "decidedBy")),
    *(DCTERMS + name for name in ("identifier", "isReplacedBy")),
)


def skos(source: Source) -> Iterator[str]:
    return serialised(_Writer(source, Skos()).statements(), source.options.syntax)


def owl(source: Source) -> Iterator[str]:
    return serialised(_Writer(source, Owl()).statements(), source.options.syntax)


def _untyped(claim: Claim) -> Claim:
    """A file may state one parent both as a broader concept and as a class."""
    return claim._replace(type=HYPERNYM) if claim.type in IS_A else claim


class _Writer:
    def __init__(self, source: Source, model: Skos | Owl) -> None:
        self._source = source
        self._model = model
        self._enrichment = Enrichment(source)
        self._vocabulary = self._enrichment.base.vocabulary
        namespace = source.options.namespace
        self._uris = Uris(self._vocabulary, namespace and checked_namespace(namespace))
        self._language = source.state.language
        self._whole = source.options.whole is not False
        self._heads = {found.id: self._head(found) for found in self._vocabulary.sources}
        self._declared: dict[str, str] = {}
        self._mentioned: dict[str, Description] = {}  # Documents and people, each described once.
        # A file in this model is given back triple for triple; any other is written from its concepts.
        self._originals: dict[str, Descriptions] = {
            found.id: unpack(self._vocabulary.statements[found.id])
            for found in self._vocabulary.sources
            if found.metadata.get("model") == model.name
        }
        self._states_narrower = any(
            name == SKOS + "narrower" for file in self._originals.values() for said in file.values() for name, _ in said
        )

    def _head(self, source: VocabularySource) -> str | None:
        if source.metadata.get("model") == self._model.name:
            return source.metadata.get("uri")
        return f"{self._uris.namespace}{self._model.name}-{quote(source.id)}"

    def _end(self, concept_id: str) -> End:
        concept = self._enrichment.concept(concept_id)
        return End(self._uris.of(concept), concept.instance)

    def _text(self, value: str) -> Text:
        return Text(value, self._language)

    def statements(self) -> Statements:
        enrichment = self._enrichment
        if self._whole:
            yield from self._base()
        for concept in enrichment.changed.values():
            if concept.source in self._originals or not self._whole:
                yield self._end(concept.id).uri, self._changes(concept)
        for alias, kept in enrichment.merged.items():
            retired = (OWL + "deprecated", Text("true", datatype=XSD + "boolean"))
            yield self._end(alias).uri, [retired, (DCTERMS + "isReplacedBy", self._end(kept).uri)]
        for concept in enrichment.new.values():
            yield self._end(concept.id).uri, self._described(concept) + self._origin(concept)
        for claim in enrichment.added:
            yield from self._related(claim)
            if self._states_narrower and claim.type in IS_A:
                yield self._end(claim.object).uri, [(SKOS + "narrower", self._end(claim.subject).uri)]
        yield from self._provenance()
        yield from self._mentioned.items()
        if isinstance(self._model, Owl) and (enrichment.added or enrichment.new or not self._originals):
            self._declared.update(dict.fromkeys(_ANNOTATIONS, OWL + "AnnotationProperty"))
            for name, kind in self._declared.items():
                yield name, [(TYPE, kind)]

    def _base(self) -> Statements:
        enrichment = self._enrichment
        for source in self._vocabulary.sources:
            if source.id in self._originals:
                yield from self._original(self._originals[source.id])
            elif head := self._heads[source.id]:
                yield head, [(TYPE, self._model.head), (self._model.label, self._text(source.label or source.id))]
        claims: dict[str, list[Claim]] = {}
        for edge in enrichment.base_edges():
            if edge.subject_sense is None and edge.object_sense is None:
                claims.setdefault(edge.subject, []).append(Claim(edge.subject, edge.type, edge.object))
        for concept in enrichment.base_concepts():
            if concept.source not in self._originals:
                assertions = [self._assertion(claim) for claim in claims.get(concept.id, ())]
                said = [triple for assertion in assertions for triple in assertion.said]
                yield self._end(concept.id).uri, self._described(concept) + said
                yield from (restriction for assertion in assertions for restriction in assertion.restrictions)

    def _original(self, descriptions: Descriptions) -> Statements:
        """Every triple, but for those that a curator has overruled."""
        enrichment, found = self._enrichment, Resources(descriptions, self._language)
        removed = set(map(_untyped, enrichment.removed))
        touched = {end for claim in removed for end in claim[::2]}.union(enrichment.changed)

        def stands(subject: str, name: str, value: Value) -> bool:
            for _, kind, target in found.claims(subject, name, value):
                if _untyped(Claim(concept_id(subject), kind, concept_id(target)).stored()) in removed:
                    return False
            concept = enrichment.changed.get(concept_id(subject))
            if concept is None or name not in (*NAMING, *DEFINING) or not (texts := found.texts_of(value)):
                return True
            if name in DEFINING:
                return not enrichment.is_redefined(concept)
            promoted = name not in PREFERRED and concept.label in texts and self._is_renamed(concept)
            return not promoted and set(texts).isdisjoint(enrichment.removed_lemmas(concept))

        for subject, said in descriptions.items():
            if concept_id(subject) in touched:
                said = [(name, value) for name, value in said if stands(subject, name, value)]
            yield subject, said

    def _is_renamed(self, concept: Concept) -> bool:
        return concept.label != self._enrichment.base.concepts[concept.id].label

    def _changes(self, concept: Concept) -> Description:
        said: Description = [(self._model.label, self._text(concept.label))] if self._is_renamed(concept) else []
        others = [lemma for lemma in self._enrichment.added_lemmas(concept) if lemma != concept.label]
        said += [(SKOS + "altLabel", self._text(lemma)) for lemma in others]
        if concept.definition and self._enrichment.is_redefined(concept):
            said.append((SKOS + "definition", self._text(concept.definition)))
        return said

    def _described(self, concept: Concept) -> Description:
        said: Description = [(TYPE, self._model.kind(self._end(concept.id)))]
        for number, lemma in enumerate(concept.lemmas):
            said.append((SKOS + "altLabel" if number else self._model.label, self._text(lemma)))
        if concept.definition:
            said.append((SKOS + "definition", self._text(concept.definition)))
        said += [(SKOS + "example", self._text(example)) for example in concept.examples]
        if concept.ili:
            said.append((SKOS + "exactMatch", _ILI + quote(concept.ili)))
        if isinstance(self._model, Skos) and (scheme := self._heads[concept.source or self._vocabulary.sources[0].id]):
            said.append((SKOS + "inScheme", scheme))
            if concept.source and not self._has_parent(concept.id):
                said.append((SKOS + "topConceptOf", scheme))
        return said

    def _has_parent(self, concept_id: str) -> bool:
        edges = (*self._enrichment.lexicon.outgoing(concept_id), *self._enrichment.outgoing(concept_id))
        return any(kind in IS_A for kind, _ in edges)

    def _origin(self, concept: Concept) -> Description:
        said: Description = [(_STATUS, Text("candidate" if self._enrichment.is_proposal(concept.id) else "accepted"))]
        if concept.origin == "text":
            said.append((PROV + "wasAttributedTo", self._program()))
        if document := self._enrichment.copied_from.get(concept.id):
            said.append((PROV + "wasDerivedFrom", self._document(document)))
            said.append((SKOS + "editorialNote", Text("The definition is copied from its source.", "en")))
        return said

    def _assertion(self, claim: Claim) -> Assertion:
        if claim.type == OTHER_NAME:
            return Assertion([(SKOS + "altLabel", self._text(name_in_id(claim.object)))], [])
        assertion = self._model.assertion(self._end(claim.subject), claim.type, self._end(claim.object))
        if assertion.declares:
            self._declared.setdefault(*assertion.declares)
        return assertion

    def _related(self, claim: Claim) -> Statements:
        assertion = self._assertion(claim)
        return [(self._end(claim.subject).uri, assertion.said), *assertion.restrictions]

    def _provenance(self) -> Statements:
        """A second pass over the relations, so that their evidence need not all be in memory."""
        enrichment = self._enrichment
        names = {found.claim for proposed in enrichment.proposed_names.values() for found in proposed}
        for learned in self._source.relations(*enrichment.statuses):
            claim = learned.claim
            if claim in names:
                yield from self._related(claim)
            named = claim.type == OTHER_NAME and learned.status == "accepted" and self._has_name(claim)
            if named or claim in names or enrichment.added.get(claim):
                yield from self._statement(learned)

    def _has_name(self, claim: Claim) -> bool:
        concept = self._enrichment.new.get(claim.subject) or self._enrichment.changed.get(claim.subject)
        return concept is not None and name_in_id(claim.object) in concept.lemmas[1:]

    def _statement(self, learned: Learned) -> Statements:
        key = digest(learned.claim.id)
        # OWL tools take only a blank node for an axiom's annotations.
        node = f"{BLANK}a{key}" if isinstance(self._model, Owl) else f"{self._uris.namespace}statement-{key}"
        triple = self._end(learned.claim.subject).uri, *self._assertion(learned.claim).said[0]
        said: Description = list(
            zip((TYPE, *self._model.statement[1:]), (self._model.statement[0], *triple), strict=True)
        )
        said.append((_STATUS, Text(learned.status)))
        if learned.confidence is not None:
            said.append((WORDGRAFT + "confidence", Text(f"{learned.confidence:.4f}", datatype=XSD + "decimal")))
        if learned.evidence:
            said.append((PROV + "wasAttributedTo", self._program()))
        if learned.decided_by:
            role = WORDGRAFT + "decidedBy" if learned.evidence else PROV + "wasAttributedTo"
            said.append((role, self._mention("curator", learned.decided_by, PROV + "Agent", RDFS + "label")))
        quotes = {
            f"{self._uris.namespace}evidence-{digest(f'{key} {one.document} {one.position}')}": self._quote(one)
            for one in learned.evidence
        }
        return [(node, said + [(PROV + "wasDerivedFrom", uri) for uri in quotes]), *quotes.items()]

    def _quote(self, evidence: Evidence) -> Description:
        said: Description = [
            (TYPE, PROV + "Entity"),
            (PROV + "value", self._text(evidence.sentence)),
            (PROV + "wasQuotedFrom", self._document(evidence.document)),
            (WORDGRAFT + "version", Text(evidence.version)),
            (WORDGRAFT + "method", Text(evidence.method)),
        ]
        if evidence.pattern:
            said.append((WORDGRAFT + "pattern", Text(evidence.pattern)))
        if evidence.page:
            said.append((WORDGRAFT + "page", Text(str(evidence.page), datatype=XSD + "integer")))
        return said

    def _mention(self, what: str, name: str, kind: str, naming: str) -> str:
        uri = f"{self._uris.namespace}{what}-{digest(name)}"
        self._mentioned[uri] = [(TYPE, kind), (naming, Text(name))]
        return uri

    def _document(self, document_id: str) -> str:
        return self._mention("document", document_id, PROV + "Entity", DCTERMS + "identifier")

    def _program(self) -> str:
        self._mentioned[_PROGRAM] = [(TYPE, PROV + "SoftwareAgent"), (RDFS + "label", Text("Wordgraft"))]
        return _PROGRAM
