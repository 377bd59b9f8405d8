"""The noun phrases of one document, and what each of them depends on."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct

from graph.records.documents import GAP, Document
from graph.records.names import digest
from learner.language.parser import Parse
from learner.language.sentences import Sentence
from learner.language.words import WordLists, word_lists
from learner.toolkit import Toolkit

SUBJECT, OBJECT = "subject", "object"
NOTHING = -1
MAX_PHRASE_WORDS = 5
MAX_PHRASE_LENGTH = 80
_RULES = 2  # Part of the cache's key: raise it when sentences would be split or read differently.

# The labels of spaCy's English models, of Universal Dependencies and of its German models. The subject of a passive
# is the verb's object, and its agent is the subject.
_ROLES = {
    **dict.fromkeys(("nsubj", "sb", "agent", "obl:agent", "sbp"), SUBJECT),
    **dict.fromkeys(("dobj", "obj", "oa", "nsubjpass", "nsubj:pass"), OBJECT),
}
_MODIFIERS = frozenset({"amod", "compound", "nmod", "nk", "pnc", "flat"})
_CONJUNCTS = frozenset({"conj", "cj"})
_NOUNS = frozenset({"NOUN", "PROPN"})
_IN_A_TERM = _NOUNS | {"ADJ"}
_RELATIVE_TAGS = frozenset({"WDT", "WP"})


class Use(Struct, array_like=True, gc=False):
    """One noun phrase. It points to the others of its sentence by their place in the list."""

    phrase: str  # Adjectives and nouns, the last of them uninflected.
    start: int  # From the start of the sentence.
    end: int
    slots: list[tuple[str, str]]  # (verb, role or preposition)
    governor: int = NOTHING  # "Dose", for "heparin" in "a dose of heparin".
    preposition: str = ""
    first_conjunct: int = NOTHING  # Set on all of a list, the first included.
    short_for: int = NOTHING


class SentenceUses(Struct, array_like=True, gc=False):
    digest: str
    length: int
    uses: list[Use]


class _Reader:
    def __init__(self, sentence: Sentence, parse: Parse, words: WordLists) -> None:
        self._text, self._parse, self._words = sentence.text, parse, words
        self._children: list[list[int]] = [[] for _ in parse.heads]
        for token, head in enumerate(parse.heads):
            if head != token:
                self._children[head].append(token)

    def _joined(self, token: int) -> bool:
        """Whether no space parts it from the token before, as in "long-term" or "Crohn's"."""
        offsets = self._parse.offsets
        return 0 < token < len(offsets) and offsets[token] == offsets[token - 1] + len(self._parse.words[token - 1])

    def _word_start(self, token: int) -> int:
        words = self._parse.words
        while self._joined(token) and (words[token - 1] == "-" or words[token] in ("-", "'s", "’s")):
            token -= 1
        return token

    def _phrase_start(self, head: int) -> int:
        parse = self._parse
        start = self._word_start(head)
        for _ in range(MAX_PHRASE_WORDS - 1):
            before = start - 1
            if before > 0 and parse.tags[before] == "POS" and parse.pos[before - 1] == "PROPN":
                start = self._word_start(before)
                continue
            if before < 0 or not before < parse.heads[before] <= head or parse.deps[before] not in _MODIFIERS:
                break
            if not parse.words[before][0].isalpha() or not (parse.pos[before] in _IN_A_TERM or self._joined(before)):
                break
            start = self._word_start(before)
        return start

    def _spelled(self, token: int) -> str:
        word = self._parse.words[token]
        named = self._parse.pos[token] == "PROPN" and token > 0
        return word.lower() if word[1:].islower() and not (named or self._words.capitalises_nouns) else word

    def _uninflected(self, head: int) -> str:
        word, lemma = self._spelled(head), self._parse.lemmas[head]
        if word[:-1].isupper():  # An abbreviation: "AIDS", or "CTs".
            return word.removesuffix("s") if len(word) > 2 else word
        return word if lemma.lower() == word.lower() or word.endswith(self._words.invariant_endings) else lemma

    def _use(self, head: int) -> Use | None:
        parse = self._parse
        first = self._phrase_start(head)
        phrase = ""
        for token in range(first, head + 1):
            phrase += " " if token > first and not self._joined(token) else ""
            phrase += self._uninflected(head) if token == head else self._spelled(token)
        if not (1 < len(phrase) <= MAX_PHRASE_LENGTH and phrase[0].isalpha() and phrase[-1].isalnum()):
            return None
        if GAP in phrase or "_" in phrase or "|" in phrase:
            return None
        return Use(phrase, parse.offsets[first], parse.offsets[head] + len(parse.words[head]), [])

    def _verb(self, token: int) -> str | None:
        parse = self._parse
        if parse.pos[token] != "VERB" or not parse.lemmas[token].isalpha():
            return None
        particles = [parse.lemmas[child] for child in self._children[token] if parse.deps[child] == "prt"]
        return " ".join([parse.lemmas[token], *particles[:1]]).lower()

    def _attachment(self, noun: int) -> tuple[int, str | None]:
        """The word that it depends on, and by which role or preposition."""
        parse = self._parse
        head, role = parse.heads[noun], _ROLES.get(parse.deps[noun])
        if parse.pos[head] == "ADP" and parse.words[head].isalpha():
            return parse.heads[head], _ROLES.get(parse.deps[head]) or parse.words[head].lower()
        marks = (child for child in self._children[noun] if parse.deps[child] == "case" and parse.pos[child] == "ADP")
        return head, role or next((parse.words[mark].lower() for mark in marks), None)

    def _clause_slots(self, noun: int) -> Iterator[tuple[str, str]]:
        """In "patients who received it" and in "patients treated with it", the noun fills a slot of the verb."""
        parse = self._parse
        for clause in self._children[noun]:
            if parse.deps[clause] in ("acl", "relcl") and (verb := self._verb(clause)):
                pronouns = (child for child in self._children[clause] if parse.tags[child] in _RELATIVE_TAGS)
                role = next((_ROLES.get(parse.deps[pronoun]) for pronoun in pronouns), None)
                if parse.deps[clause] == "acl":
                    role = {"VBN": OBJECT, "VBG": SUBJECT}.get(parse.tags[clause])
                if role:
                    yield verb, role

    def _first_conjunct(self, noun: int) -> int:
        parse = self._parse
        while parse.deps[noun] in _CONJUNCTS and parse.pos[parse.heads[noun]] in _NOUNS:
            noun = parse.heads[noun]
        return noun

    def _abbreviates(self, short: Use, long: Use) -> bool:
        """As in "computed tomography (CT)": the same initial, and all its letters in order."""
        if self._text[long.end : short.start].strip() != "(" or not self._text.startswith(")", short.end):
            return False
        letters, remaining = short.phrase.lower(), iter(long.phrase.lower())
        initial = letters[0] == long.phrase[0].lower()
        return initial and not short.phrase.islower() and all(one in remaining for one in letters if one.isalpha())

    def uses(self) -> list[Use]:
        parse = self._parse
        found: dict[int, Use] = {}
        taken = len(parse.words)
        for token in range(taken - 1, -1, -1):
            if token >= taken or parse.pos[token] not in _NOUNS:
                continue
            modifies = parse.deps[token] in _MODIFIERS and parse.heads[token] > token
            hyphenated = self._joined(token + 1) and parse.words[token + 1] == "-"
            if not (modifies or hyphenated) and (use := self._use(token)):
                found[token] = use
                taken = parse.offsets.index(use.start)
        places = {token: place for place, token in enumerate(reversed(found))}
        uses = [found[token] for token in places]
        for token, place in places.items():
            use, first = uses[place], self._first_conjunct(token)
            if first != token and first in places:
                use.first_conjunct = found[first].first_conjunct = places[first]
            head, role = self._attachment(first)
            if role and (verb := self._verb(head)):
                use.slots.append((verb, role))
            elif role and role not in (SUBJECT, OBJECT) and head in places:
                use.governor, use.preposition = places[head], role
            use.slots.extend(self._clause_slots(token))
            if place and self._abbreviates(use, uses[place - 1]):
                use.short_for = place - 1
        return uses


def uses_in(sentence: Sentence, parse: Parse, words: WordLists) -> list[Use]:
    return _Reader(sentence, parse, words).uses()


def read_uses(toolkit: Toolkit, documents: Sequence[Document]) -> list[tuple[str, bytes]]:
    """Each document's id, and its packed list of `SentenceUses`. Only a new or changed text is read."""
    words, by_text = word_lists(toolkit.paths.language), {document.text: document for document in documents}

    def compute(texts: list[str]) -> Iterator[bytes]:
        split = [[one for one in toolkit.sentences(by_text[text]) if one.role != "heading"] for text in texts]
        parses = iter(toolkit.parser.parse([sentence for sentences in split for sentence in sentences]))
        for sentences in split:
            yield msgspec.msgpack.encode(
                [SentenceUses(digest(one.text), len(one.text), uses_in(one, next(parses), words)) for one in sentences]
            )

    parser = digest((toolkit.paths.spacy_model / "meta.json").read_bytes())
    texts = [(document.id, document.text) for document in documents]
    packed = toolkit.cache.fetch(f"uses {_RULES} {toolkit.paths.language} {parser}", texts, compute)
    return [(document.id, uses) for document, uses in zip(documents, packed, strict=True)]
