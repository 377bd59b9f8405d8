"""Reads WNDB, the folder of `data.*`, `index.*` and `*.exc` files in which Princeton's WordNet comes."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from graph.errors import BadInput
from graph.records.vocabulary import Concept, Vocabulary, VocabularySource, Word
from graph.vocabulary.edges import EdgeSet
from graph.vocabulary.files import read_text
from graph.vocabulary.lmf import xml_name

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_POINTERS = {
    "@": "hypernym", "~": "hyponym", "@i": "instance_hypernym", "~i": "instance_hyponym",
    "#m": "holo_member", "#s": "holo_substance", "#p": "holo_part",
    "%m": "mero_member", "%s": "mero_substance", "%p": "mero_part",
    ";c": "domain_topic", "-c": "has_domain_topic", ";r": "domain_region", "-r": "has_domain_region",
    ";u": "exemplifies", "-u": "is_exemplified_by", "!": "antonym", "=": "attribute", "+": "derivation",
    "*": "entails", ">": "causes", "^": "also", "$": "similar", "&": "similar", "<": "participle", "\\": "pertainym",
}  # fmt: skip
# By their number in the data files. Not every distribution has the `lexnames` file that lists them.
_CATEGORIES = (
    "adj.all", "adj.pert", "adv.all", "noun.Tops", "noun.act", "noun.animal", "noun.artifact", "noun.attribute",
    "noun.body", "noun.cognition", "noun.communication", "noun.event", "noun.feeling", "noun.food", "noun.group",
    "noun.location", "noun.motive", "noun.object", "noun.person", "noun.phenomenon", "noun.plant", "noun.possession",
    "noun.process", "noun.quantity", "noun.relation", "noun.shape", "noun.state", "noun.substance", "noun.time",
    "verb.body", "verb.change", "verb.cognition", "verb.communication", "verb.competition", "verb.consumption",
    "verb.contact", "verb.creation", "verb.emotion", "verb.motion", "verb.perception", "verb.possession",
    "verb.social", "verb.stative", "verb.weather", "adj.ppl",
)  # fmt: skip
_VERSION = re.compile(r"Word[Nn]et (\d[\d.]*\d)")
_ADJECTIVE_POSITION = re.compile(r"\((?:a|p|ip)\)$")
_FIRST_EXAMPLE = re.compile(r'[;:]\s*(?=")')
_QUOTED = re.compile(r'"([^"]+)(?:"|$)')

_Key = tuple[str, str]  # An offset, and the part of speech of its file.


class _Synset(NamedTuple):
    concept: Concept
    written: list[str]  # As pointers number them.
    pointers: list[list[str]]
    place: str


def find_wndb(folder: Path) -> Path | None:
    return next((place for place in (folder, folder / "dict") if (place / "data.noun").is_file()), None)


def read_wndb(folder: Path) -> tuple[Vocabulary, int]:
    """The vocabulary, and how many relations the files state."""
    with (folder / "data.noun").open(encoding="latin-1") as licence:
        stated_version = _VERSION.search(licence.read(4096))
    version = stated_version[1] if stated_version else ""
    source = VocabularySource(
        id="wn" + version.replace(".", ""), kind="wordnet", version=version, label=f"WordNet {version}".strip()
    )
    parts = [pos for pos, name in _FILES.items() if (folder / f"data.{name}").is_file()]
    synsets: dict[_Key, _Synset] = {}
    for pos in parts:
        for place, line in _lines(folder / f"data.{_FILES[pos]}"):
            try:
                synsets[line[:8], pos] = _synset(line, source.id, place)
            except (ValueError, IndexError) as error:
                raise BadInput(f"{place}: this is not a synset in the WNDB format") from error
    found = _relations(synsets)
    words = [word for pos in parts for word in _words(folder, pos, synsets, source.id)]
    concepts = [synset.concept for synset in synsets.values()]
    return Vocabulary(sources=[source], concepts=concepts, words=words, edges=found.edges()), found.stated


def _lines(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip() and not line.startswith(" "):  # The licence is indented.
            yield f"{path}, line {number}", line


def _synset(line: str, source: str, place: str) -> _Synset:
    head, gloss = line.split("|", 1)
    offset, category, pos, count, *rest = head.split()
    end = 2 * int(count, 16)
    written = [_ADJECTIVE_POSITION.sub("", word).replace("_", " ") for word in rest[:end:2]]
    pointers = [rest[start : start + 4] for start in range(end + 1, end + 1 + 4 * int(rest[end]), 4)]
    definition, *examples = _FIRST_EXAMPLE.split(gloss.strip(), maxsplit=1)
    concept = Concept(
        id=f"{source}-{offset}-{pos}",
        lemmas=tuple(dict.fromkeys(written)),
        pos=pos,
        definition=definition.strip("; ") or None,
        instance=any(pointer[0] == "@i" for pointer in pointers),
        category=_CATEGORIES[int(category)] if int(category) < len(_CATEGORIES) else None,
        examples=tuple(_QUOTED.findall("".join(examples))),
        source=source,
    )
    return _Synset(concept, written, pointers, place)


def _sense_id(synset: _Synset, number: int) -> str | None:
    """Words are numbered from 1; 0 stands for the whole synset."""
    return f"{synset.concept.id}-{synset.concept.lemmas.index(synset.written[number - 1]) + 1}" if number else None


def _relations(synsets: dict[_Key, _Synset]) -> EdgeSet:
    found = EdgeSet()
    for synset in synsets.values():
        for pointer in synset.pointers:
            try:
                symbol, offset, pos, words = pointer
                target = synsets[offset, "a" if pos == "s" else pos]
                senses = _sense_id(synset, int(words[:2], 16)), _sense_id(target, int(words[2:], 16))
                found.add(synset.concept.id, _POINTERS[symbol], target.concept.id, *senses)
            except (ValueError, LookupError) as error:
                raise BadInput(
                    f"{synset.place}: the pointer {' '.join(pointer)!r} leads nowhere. Is a file missing or cut short?"
                ) from error
    return found


def _words(folder: Path, pos: str, synsets: dict[_Key, _Synset], source: str) -> Iterator[Word]:
    """The index gives sense order for a lemma in small letters; each way of writing it is a word of its own."""
    forms: dict[str, list[str]] = {}
    exceptions = folder / f"{_FILES[pos]}.exc"
    for _, line in _lines(exceptions) if exceptions.is_file() else ():
        form, *lemmas = (word.replace("_", " ") for word in line.split())
        for lemma in lemmas:
            if lemma != form:
                forms.setdefault(lemma, []).append(form)
    order: dict[str, list[str]] = {}
    for place, line in _lines(folder / f"index.{_FILES[pos]}"):
        fields = line.split()
        if len(fields) < 7 or not fields[2].isdecimal():
            raise BadInput(f"{place}: this is not an index line in the WNDB format")
        order[fields[0].replace("_", " ")] = fields[-int(fields[2]) :]
    senses = []
    for (offset, file_pos), synset in synsets.items():
        for number, lemma in enumerate(synset.concept.lemmas if file_pos == pos else (), 1):
            offsets = order.get(lemma.lower(), [])
            if offset not in offsets:
                raise BadInput(f"{synset.place}: {lemma!r} is not in index.{_FILES[pos]}. Is that file cut short?")
            senses.append((lemma.lower(), offsets.index(offset), number, lemma, synset.concept.id))
    by_lemma: dict[str, list[tuple[str, str]]] = {}
    for _, _, number, lemma, concept in sorted(senses):
        by_lemma.setdefault(lemma, []).append((concept, f"{concept}-{number}"))
    for lemma, pairs in by_lemma.items():
        concepts, sense_ids = zip(*pairs, strict=True)
        irregular = tuple(dict.fromkeys(forms.get(lemma.lower(), ())))
        yield Word(f"{source}-{xml_name(lemma)}-{pos}", lemma, pos, concepts, sense_ids, irregular)
