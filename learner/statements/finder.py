"""Finding what documents state, with the patterns of a model."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec

from graph.records.documents import Document
from graph.records.models import Pattern
from graph.records.names import lemma_key
from graph.records.relations import HYPERNYM, OTHER_NAME, inverse, is_stored_direction
from learner.language.sentences import Sentence
from learner.statements.acronyms import acronyms
from learner.statements.chunks import Node
from learner.statements.cues import cues_of, is_far_conjunct
from learner.statements.matching import Matcher, Sieve, WordingIndex, best_fitting
from learner.statements.names import ACRONYM, SPELLING, other_names
from learner.statements.occurrences import Analysed, Analyser
from learner.statements.records import Phrase, Reading, Statement
from learner.statements.reference import PERSON
from learner.statements.stance import is_asserted, is_called_former, is_in_past_tense
from learner.statements.supervision import FROM_BASE, Judge, Seeds, family_of
from learner.statements.wordings import COMPOUND, LIST, Joint
from learner.toolkit import Toolkit

LEAST_PROBABILITY = 0.45
# A pattern that is seldom right does not have sentences parsed for its sake.
_WORTH_PARSING = 0.5
# Learning judges a list of objects as a whole. These are the chances that a later one belongs to it: next to the one
# before, further off but with an article of its own, and further off without.
_NEAR, _PARALLEL, _FAR = 0.95, 0.7, 0.3
# "A religion is a set of beliefs" is true, but seldom puts religion under any concept called "set".
_COLLECTION = 0.45


def _belonging(one: Node, other: Node) -> float:
    if one.group is other.group or len(other.group) == 1:
        return 1
    if other.tokens is one.tokens and other.head < one.head:
        # In "bathing, cooking and hobbies such as chess", chess is a hobby.
        return 1 if other is other.group[-1] else _PARALLEL if other.plural else _FAR
    if other is other.group[0]:
        return 1
    if not is_far_conjunct(other):
        return _NEAR
    return _PARALLEL if other.determiner else _FAR


def _has_complement(node: Node, phrase: Phrase) -> bool:
    """Whether the base has it with what follows, as it has "body of water"."""
    return node.start < node.end and phrase.terms[0].end > node.tokens.sentence.start + node.span[1]


def _is_collection(node: Node, phrase: Phrase | None) -> bool:
    lower, words = node.tokens.lower, node.tokens.words
    if phrase is None or node.entry or _has_complement(node, phrase):
        return False
    return lower[node.head] in words.collective_nouns and not words.of.isdisjoint(lower[node.end : node.end + 1])


class _Candidate(NamedTuple):
    statement: Statement
    through: set[int]  # The ends of the words that its wording runs through.
    whole_term: bool  # Its object is a term of the base, which goes before any reading of that term's parts.


def _likeliest(found: Iterable[_Candidate]) -> Iterator[Statement]:
    """Two phrases are in one relation. Of "a branch of biology", either the branch or biology is the object."""
    taken: set[object] = set()
    objects: set[object] = set()
    passed: set[object] = set()
    for statement, through, _ in sorted(found, key=lambda one: (not one.whole_term, -one.statement.probability)):
        subject, target = statement.subject.terms[-1], statement.object.terms[-1]
        own = "" if family_of(statement.relation) in FROM_BASE else statement.relation  # A capital is also a part.
        pair = own, frozenset({(subject.start, subject.end), (target.start, target.end)})
        claim = statement.sentence.start, subject.end, statement.relation
        crossed = {(*claim, end) for end in through}
        if pair not in taken and (*claim, target.end) not in passed and objects.isdisjoint(crossed):
            taken.add(pair)
            objects.add((*claim, target.end))
            passed |= crossed
            yield statement


class StatementFinder:
    def __init__(self, toolkit: Toolkit, patterns: Sequence[Pattern]) -> None:
        self._analyser = Analyser(toolkit, senses=2)  # "Village" is a place only in its second sense.
        self._judge = Judge(toolkit.base, Seeds({}))
        self._ids = {pattern.id for pattern in patterns}
        self._kinds = {pattern.kind for pattern in patterns}
        self._matchers = [Matcher.of(pattern) for pattern in patterns if pattern.kind != SPELLING]
        self._index = WordingIndex(matcher.elements for matcher in self._matchers)
        sought = (matcher.elements for matcher in self._matchers if (matcher.pattern.precision or 0) >= _WORTH_PARSING)
        self._sieve = Sieve(sought, self._analyser.words)
        self._seeks_acronyms = ACRONYM.id in self._ids

    def _is_wanted(self, analysed: Analysed, sentence: Sentence) -> bool:
        return (
            # A text names its main terms at the start, often in a title.
            (analysed.defines(sentence) if analysed.entry else sentence is analysed.sentences[0])
            or (LIST in self._kinds and sentence.start in analysed.list_leads)
            or (sentence.role != "heading" and self._sieve.passes(sentence.text))
            or (self._seeks_acronyms and any(acronyms(sentence.text)))
        )

    def _is_past(self, joint: Joint, other: Node, relation: str, target: Phrase, *, defining: bool) -> bool:
        if not joint.between:
            return False
        if is_called_former(joint.tree, other, joint.between):
            return True
        # What is dead or over still is what it was, and keeps its names.
        is_person = PERSON in self._analyser.classes(target.terms[-1].lemma)[:1]
        lasting = relation == OTHER_NAME or (relation == HYPERNYM and (defining or is_person))
        return not lasting and is_in_past_tense(joint.tree, joint.between)

    def _statement(self, analysed: Analysed, joint: Joint, matcher: Matcher) -> Statement | None:
        one, other, relation = joint.first, joint.second, matcher.pattern.relation
        if not is_stored_direction(relation):
            one, other, relation = other, one, inverse(relation)
        elif relation == OTHER_NAME and other.entry:
            one, other = other, one
        phrases, defining = analysed.phrases, analysed.defines(joint.tree.sentence)
        cues = cues_of(joint, defining=defining) | self._judge.cues(joint, phrases, matcher.family)
        if not self._judge.knows_a_neighbour(one, phrases):
            # "Listed" without "confirmed" was learned from lists that the base could have confirmed.
            cues.discard("first listed" if one is joint.first else "second listed")
        probability = matcher.form.probability(cues) * _belonging(one, other)
        if relation == HYPERNYM and not one.proper and _is_collection(other, phrases.phrase(other, exact=False)):
            probability *= _COLLECTION
        if probability < LEAST_PROBABILITY or not is_asserted(joint):
            return None
        subject, target = phrases.phrase(one, exact=True), phrases.phrase(other, exact=relation != HYPERNYM)
        if subject is None or target is None or lemma_key(subject.terms[-1].lemma) == lemma_key(target.terms[0].lemma):
            return None
        subject, target = (
            phrase if node.tokens is joint.tree else msgspec.structs.replace(phrase, start=None, end=None, head=None)
            for node, phrase in ((one, subject), (other, target))
        )
        return Statement(
            sentence=joint.tree.sentence,
            parse=joint.tree.parse,
            subject=subject,
            relation=relation,
            object=target,
            pattern=matcher.id,
            probability=round(probability, 4),
            past=self._is_past(joint, other, relation, target, defining=defining),
            defining=defining and one.entry,
            position=0 if other.group is one.group else other.group.index(other),
        )

    def _candidates(self, analysed: Analysed) -> Iterator[_Candidate]:
        # An entry's compounds have entries of their own.
        compounds = COMPOUND in self._kinds and not analysed.entry
        for joint in self._analyser.joints(analysed, self._index.vocabulary, compounds=compounds):
            for matcher in best_fitting(self._index, joint.wordings, self._matchers):
                if statement := self._statement(analysed, joint, matcher):
                    through = {joint.tree.sentence.start + joint.tree.end_of(token) for token in joint.between}
                    whole = statement.relation == HYPERNYM and _has_complement(joint.second, statement.object)
                    yield _Candidate(statement, through, whole and statement.object.head == joint.second.head)

    def _reading(self, analysed: Analysed) -> Reading:
        names = {(found.object.start, found.pattern): found for found in other_names(analysed)}.values()
        statements = [
            *_likeliest(self._candidates(analysed)),
            *(found for found in names if found.pattern in self._ids),
        ]
        statements.sort(key=lambda found: (found.sentence.start, found.subject.end or 0, found.object.end or 0))
        defining = next((tree for tree in analysed.trees if analysed.defines(tree.sentence)), None)
        return Reading(statements, defining.sentence, defining.parse) if defining else Reading(statements)

    def find(self, documents: Sequence[Document]) -> list[Reading]:
        """A document's reading does not depend on the others."""
        return [self._reading(analysed) for analysed in self._analyser.analyse(documents, self._is_wanted)]
