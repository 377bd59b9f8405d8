"""Reads WN-LMF, the Global WordNet Association's XML, as a stream."""

import re
import sys
from pathlib import Path

from lxml import etree
from msgspec.structs import replace

from graph.errors import BadInput
from graph.records.relations import INSTANCE_HYPERNYM, check_type
from graph.records.vocabulary import Concept, Vocabulary, VocabularySource, Word
from graph.vocabulary.edges import EdgeSet
from graph.vocabulary.files import open_file

Element = etree._Element
_PROPOSED_ILI = "in"  # Marks a synset that has no interlingual id yet.
_NOT_IN_NAME = re.compile(r"[^A-Za-z0-9_.]")
_METADATA = ("email", "license", "url", "citation")


def xml_name(text: str) -> str:
    """Any text as part of an XML id. Different texts give different names, but for a space and an underscore."""
    return _NOT_IN_NAME.sub(lambda found: "_" if found[0] == " " else f"-{ord(found[0]):x}-", text)


def read_lmf(path: Path, name: str) -> tuple[Vocabulary, int]:
    """The vocabulary, and how many relations the file states. `name` is what messages call the file."""
    reader = _Reader(name)
    tags = ("Lexicon", "LexiconExtension", "LexicalEntry", "Synset")
    try:
        with open_file(path, name) as stream:
            for _, element in etree.iterparse(stream, tag=tags, resolve_entities="internal", no_network=True):
                reader.take(element)
    except etree.XMLSyntaxError as error:
        raise BadInput(f"{name} is not well-formed WN-LMF: {error.msg}") from error
    return reader.finish()


class _Reader:
    def __init__(self, name: str) -> None:
        self._name = name
        self._sources: list[VocabularySource] = []
        self._words: dict[str, Word] = {}
        self._concepts: dict[str, Concept] = {}
        self._members: dict[str, list[str]] = {}
        self._concept_of_sense: dict[str, str] = {}
        self._types: dict[str, str] = {}
        self._relations: list[tuple[str, str | None, str, str, object]] = []

    def take(self, element: Element) -> None:
        try:
            if element.tag == "Synset":
                self._synset(element)
            elif element.tag == "LexicalEntry":
                self._entry(element)
            elif element.tag == "Lexicon":
                self._lexicon(element)
            else:
                raise BadInput("this is an extension of a lexicon: start from the lexicon that it extends")
        except KeyError as error:
            raise BadInput(f"{self._at(element.sourceline)}: this {element.tag} lacks {error.args[0]!r}") from error
        except BadInput as error:
            raise BadInput(f"{self._at(element.sourceline)}: {error}") from error
        element.clear()

    def _at(self, line: object) -> str:
        return f"{self._name}, line {line}"

    def _lexicon(self, element: Element) -> None:
        self._sources.append(
            VocabularySource(
                id=_required(element, "id"),
                kind="wordnet",
                version=element.get("version", ""),
                label=element.get("label", ""),
                language=element.get("language", "en"),
                metadata={key: value for key in _METADATA if (value := element.get(key))},
            )
        )

    def _entry(self, element: Element) -> None:
        entry_id = _required(element, "id")
        if entry_id in self._words:
            raise BadInput(f"a second entry has the id {entry_id!r}")
        lemma = None
        forms, concepts, senses = [], [], []
        for child in sorted(element, key=_sense_number) if len(element) > 2 else element:
            if child.tag == "Sense":
                concept, sense = sys.intern(_required(child, "synset")), _required(child, "id")
                concepts.append(concept)
                senses.append(sense)
                self._concept_of_sense[sense] = concept
                for relation in child:
                    if relation.tag == "SenseRelation":
                        self._relation(concept, sense, relation)
            elif child.tag == "Lemma":
                lemma = child
            elif child.tag == "Form":
                forms.append(_required(child, "writtenForm"))
        if lemma is None:
            raise KeyError("Lemma")
        written, pos = _required(lemma, "writtenForm"), _required(lemma, "partOfSpeech")
        self._words[entry_id] = Word(entry_id, written, pos, tuple(concepts), tuple(senses), tuple(forms))

    def _synset(self, element: Element) -> None:
        concept = sys.intern(_required(element, "id"))
        if concept in self._concepts:
            raise BadInput(f"a second synset has the id {concept!r}")
        if "|" in concept:
            raise BadInput(f"the id {concept!r} holds a bar, which XML does not allow in an id")
        definitions, examples = [], []
        for child in element:
            if child.tag == "SynsetRelation":
                self._relation(concept, None, child)
            elif child.tag == "Definition":
                definitions.append(" ".join((child.text or "").split()))
            elif child.tag == "Example":
                examples.append(" ".join((child.text or "").split()))
        ili = element.get("ili")
        self._members[concept] = element.get("members", "").split()
        self._concepts[concept] = Concept(
            id=concept,
            lemmas=(),
            pos=element.get("partOfSpeech", ""),
            definition="; ".join(filter(None, definitions)) or None,
            ili=ili if ili and ili != _PROPOSED_ILI else None,
            category=element.get("lexfile"),
            examples=tuple(examples),
            source=self._lexicon_id(element),
        )

    def _lexicon_id(self, element: Element) -> str:
        lexicon = element.getparent()
        return sys.intern("" if lexicon is None else lexicon.get("id", ""))

    def _relation(self, concept: str, sense: str | None, element: Element) -> None:
        kind = _required(element, "relType")
        if kind == "other":  # Its real name is in dc:type, whose namespace differs between versions of the format.
            kind = next((str(value) for key, value in element.items() if str(key).endswith("}type")), kind)
        if kind not in self._types:
            self._types[kind] = check_type("_".join(kind.lower().replace("-", " ").split()))
        self._relations.append((concept, sense, self._types[kind], _required(element, "target"), element.sourceline))

    def finish(self) -> tuple[Vocabulary, int]:
        if not self._sources:
            raise BadInput(f"{self._name} holds no WN-LMF lexicon. If it is a thesaurus, use --thesaurus.")
        found = EdgeSet()
        for concept, sense, kind, target, line in self._relations:
            if target in self._concepts:
                found.add(concept, kind, sys.intern(target), sense)
            elif target in self._concept_of_sense:
                found.add(concept, kind, self._concept_of_sense[target], sense, target)
            else:
                raise BadInput(f"{self._at(line)}: the {kind} relation points to {target!r}, which is not in the file")
        edges = found.edges()
        instances = {edge.subject for edge in edges if edge.type == INSTANCE_HYPERNYM}
        concepts = [
            replace(
                concept,
                lemmas=tuple(dict.fromkeys(word.lemma for word in words)),
                pos=concept.pos or (words[0].pos if words else "n"),
                instance=concept.id in instances,
            )
            for concept, words in zip(self._concepts.values(), self._words_of_concepts(), strict=True)
        ]
        words = list(self._words.values())
        return Vocabulary(sources=self._sources, concepts=concepts, words=words, edges=edges), found.stated

    def _words_of_concepts(self) -> list[list[Word]]:
        """In the order of each synset's `members`, which names entries or senses, and else in the file's order."""
        named: dict[str, list[tuple[int, Word]]] = {concept: [] for concept in self._concepts}
        for word in self._words.values():
            for concept, sense in zip(word.concepts, word.sense_ids, strict=True):
                if concept not in named:
                    raise BadInput(f"{self._name}: the sense {sense!r} is of {concept!r}, which is not in the file")
                members = self._members[concept]
                member = word.id if word.id in members else sense
                named[concept].append((members.index(member) if member in members else len(members), word))
        return [[word for _, word in sorted(words, key=lambda pair: pair[0])] for words in named.values()]


def _sense_number(element: Element) -> int:
    """Since version 1.4 a sense may state its place, which is otherwise its place in the file."""
    number = element.get("n", "")
    return int(number) if number.isdecimal() else 0


def _required(element: Element, attribute: str) -> str:
    value = element.get(attribute)
    if value is None:
        raise KeyError(attribute)
    return value
