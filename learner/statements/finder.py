"""Finding what documents state, with the patterns of a model."""

from collections.abc import Iterator, Sequence

from graph.records.documents import Document
from graph.records.models import Pattern
from graph.records.names import lemma_key
from graph.records.relations import HYPERNYM, OTHER_NAME, inverse, is_stored_direction
from learner.language.sentences import Sentence
from learner.statements.matching import Matcher, Sieve, WordingIndex, first_fitting
from learner.statements.occurrences import Analysed, Analyser, Occurrence
from learner.statements.records import Reading, Statement
from learner.statements.reference import PERSON
from learner.statements.stance import is_called_former, is_in_past_tense
from learner.statements.supervision import Judge, Seeds, family_of
from learner.toolkit import Toolkit

LEAST_PROBABILITY = 0.25


class StatementFinder:
    def __init__(self, toolkit: Toolkit, patterns: Sequence[Pattern]) -> None:
        self._analyser = Analyser(toolkit)
        self._judge = Judge(toolkit.base, Seeds({}))
        self._matchers = [Matcher.of(pattern) for pattern in patterns]
        self._families = [family_of(pattern.relation) for pattern in patterns]
        self._index = WordingIndex(matcher.elements for matcher in self._matchers)
        self._sieve = Sieve((matcher.elements for matcher in self._matchers), self._analyser.words)

    def _is_wanted(self, analysed: Analysed, sentence: Sentence) -> bool:
        return analysed.defines(sentence) or self._sieve.passes(sentence.text)

    def _statement(self, occurrence: Occurrence, matcher: Matcher, family: str) -> Statement | None:
        tree, joint = occurrence.tree, occurrence.joint
        one, other, relation = joint.first, joint.second, matcher.pattern.relation
        if not is_stored_direction(relation):
            one, other, relation = other, one, inverse(relation)
        elif relation == OTHER_NAME and other.entry:
            one, other = other, one
        probability = matcher.form.probability(self._judge.cues(occurrence, family))
        if probability < LEAST_PROBABILITY or not occurrence.is_asserted():
            return None
        subject, target = occurrence.phrase(one, exact=True), occurrence.phrase(other, exact=relation != HYPERNYM)
        if subject is None or target is None or lemma_key(subject.terms[-1].lemma) == lemma_key(target.terms[0].lemma):
            return None
        # What no longer exists still is what it was: only a definition's word, such as "former", makes that past.
        lasting = (
            relation == OTHER_NAME
            or relation == HYPERNYM
            and (occurrence.defining or PERSON in self._analyser.classes(target.terms[-1].lemma)[:1])
        )
        past = is_called_former(tree, other, joint.between) or (not lasting and is_in_past_tense(tree, joint.between))
        return Statement(
            sentence=tree.sentence,
            parse=tree.parse,
            subject=subject,
            relation=relation,
            object=target,
            pattern=matcher.id,
            probability=round(probability, 4),
            past=past,
            defining=occurrence.defining and one.entry,
            position=0 if other.group is one.group else other.group.index(other),
        )

    def _statements(self, analysed: Analysed) -> Iterator[Statement]:
        for occurrence in self._analyser.occurrences(analysed):
            for family, number in first_fitting(self._index, occurrence.joint.wordings, self._families).items():
                if statement := self._statement(occurrence, self._matchers[number], family):
                    yield statement

    def _reading(self, analysed: Analysed) -> Reading:
        # Two phrases are in one relation: that of the likeliest pattern.
        best: dict[frozenset[int | None], Statement] = {}
        for statement in sorted(self._statements(analysed), key=lambda found: -found.probability):
            best.setdefault(frozenset((statement.subject.end, statement.object.end)), statement)
        statements = sorted(best.values(), key=lambda s: (s.sentence.start, s.subject.end or 0, s.object.end or 0))
        defining = next((tree for tree in analysed.trees if analysed.defines(tree.sentence)), None)
        return Reading(statements, defining.sentence, defining.parse) if defining else Reading(statements)

    def find(self, documents: Sequence[Document]) -> list[Reading]:
        """A document's reading does not depend on the others."""
        return [self._reading(analysed) for analysed in self._analyser.analyse(documents, self._is_wanted)]
