"""From one document's statements to matches, each with the cues to whether it is right."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from graph.records.documents import Document
from graph.records.names import lemma_key, name_key
from graph.records.proposals import PLACEMENT, Argument, EntrySense, Match
from graph.records.relations import HYPERNYM, OTHER_NAME, PART_WHOLE
from learner.default.arguments import End, argument, end_cues, end_of, options_of
from learner.default.scoring import Cues, log_odds
from learner.language.encoder import Vectors
from learner.language.sentences import Sentence
from learner.senses.judges import Case, Judges, Parent, sense_key
from learner.senses.pairs import Choice, Option, choose
from learner.statements.records import Phrase, Reading, Statement

METHOD = "default"
_SIBLINGS_SHOWN = 5
_SURE_OF_SENSE = 0.8
_WITHOUT_DEFINITION = 0.5  # Such an entry is often a list, or a page of namesakes.
_DOUBT_IF_IMPLIED = 0.1  # What remains of it, where the base has the claim already.


class Finding(NamedTuple):
    match: Match  # Its score is still to be set.
    cues: Cues
    best: Parent | None = None  # Set if it is the best place for a new entry.
    word: str | None = None  # The lemma by which a definition names the entry's kind.


def _named(family: str, values: Mapping[str, float]) -> dict[str, float]:
    return {f"{family}: {name}": float(value) for name, value in values.items() if value}


def _only_describes(statement: Statement) -> bool:
    """Whether the whole is like "U.S. state" in "the U.S. state of Missouri": a class, and no name."""
    term = statement.object.terms[0]
    modifier, _, noun = term.lemma.rpartition(" ")
    return modifier.isupper() and noun.islower() and statement.object.proper


class Interpretation:
    """What one document says, in concepts."""

    def __init__(
        self,
        judges: Judges,
        document: Document,
        reading: Reading,
        case: Case | None,
        vectors: Mapping[str, Vectors],
        pinned: Mapping[str, str],
    ) -> None:
        self._judges, self._taxonomy, self._concepts = judges, judges.taxonomy, judges.taxonomy.base.concepts
        self._reading, self._case, self._vectors = reading, case, vectors
        self._key = name_key(document.title or "") if case else None
        self.entry: EntrySense | None = None
        self._parent: Parent | None = None
        if case is not None:
            concept, confidence = case.sense
            if settled := pinned.get(self._key or ""):
                concept, confidence = settled if settled in self._concepts else None, 1.0
            if concept is None:
                self._parent = case.best_parent
            elif confidence < _SURE_OF_SENSE and (parent := case.best_parent):
                # It may be a namesake. If a curator makes it a concept of its own, its parent is waiting.
                self._parent = parent._replace(ancestor=parent.ancestor * confidence)
            placed = self._parent.concept if self._parent else None
            self.entry = EntrySense(
                concept=concept,
                confidence=round(confidence, 4),
                label=case.entry.label,
                instance=self._concepts[concept].instance if concept else case.is_instance(placed),
                definition=(reading.definition.start, reading.definition.end) if reading.definition else None,
            )

    def _end(self, statement: Statement, *, is_object: bool) -> End:
        phrase = statement.object if is_object else statement.subject
        if phrase.entry and self.entry:
            like = self.entry.concept or (self._parent.concept if self._parent else None)
            return End(phrase, None, [Option(self.entry.concept, 1.0, self._concepts[like].category if like else None)])
        defined = self._case if statement.defining else None
        vector = defined.entry.meaning if defined else self._vectors.get(statement.sentence.text)
        return end_of(self._judges, statement, vector, is_object=is_object)

    def _kind(self, case: Case, statement: Statement) -> End:
        """The object of a defining is-a: its longest term, or the one of which the best parent is a sense."""
        terms = case.kinds[case.entry.stated.index(statement)]
        placed = [term for term in terms if self._parent and self._parent.concept in term[1]]
        if not terms:
            return End(statement.object, None, [Option(None)])
        mention, senses = (placed or terms)[0]
        return End(statement.object, mention, options_of(self._taxonomy, senses))

    def _kind_of_new_entry(self, subject: End, target: End) -> Choice:
        """The neighbours have had their say in the likelihoods already. The best parent overrules those."""
        for option in target.options:
            if self._parent and option.concept == self._parent.concept:
                return Choice(subject.options[0], HYPERNYM, option, max(option.likelihood, self._parent.ancestor))
        option = max(target.options, key=lambda option: option.likelihood)
        return Choice(subject.options[0], HYPERNYM, option, option.likelihood)

    def _kind_cues(self, case: Case, statement: Statement, target: End, concept_id: str) -> dict[str, float]:
        cues = {"like the neighbours": case.near.categories.get(self._concepts[concept_id].category, 0) - 0.5}
        if target.mention and statement.defining:
            cues["usual sense"] = math.log(self._judges.preference(target.mention.term.lemma, concept_id)) / 2
            cues["later kind"] = statement != case.entry.stated[0]
        if self._parent and statement.defining and (parent := case.parents.get(concept_id)):
            cues["ancestor"] = log_odds(parent.ancestor) / 2
        return cues

    def _cues(self, statement: Statement, subject: End, target: End, choice: Choice) -> Cues:
        source = "definition" if statement.defining else "entry" if self.entry else "text"
        values = {
            source: 1.0,
            f"{source} pattern": log_odds(statement.probability) / 2,
            "senses": math.log(choice.probability),
            "fit": math.log(choice.fit) / 2,
            "past": statement.past,
            "position": min(statement.position, 3) / 2,
            "implied": choice.implied,
            f"pattern {statement.pattern}": 1.0,
            f"from {choice.subject.category}": 1.0,
            f"to {choice.object.category}": 1.0,
            f"{choice.relation} from {choice.subject.category} to {choice.object.category}": 1.0,
            **end_cues(self._taxonomy, "subject", subject, choice.subject, statement),
            **end_cues(self._taxonomy, "object", target, choice.object, statement),
        }
        if concept_id := choice.object.concept:
            values[f"object {sense_key(self._concepts[concept_id])}"] = 1.0
            if self._case and subject.phrase.entry and choice.relation == HYPERNYM:
                values |= self._kind_cues(self._case, statement, target, concept_id)
        estimate = statement.probability * choice.probability
        if self.entry and self.entry.concept and (subject.phrase.entry or target.phrase.entry):
            estimate *= self.entry.confidence
        family = "part" if choice.relation in PART_WHOLE else choice.relation
        return Cues(1 - (1 - estimate) * (_DOUBT_IF_IMPLIED if choice.implied else 1), _named(family, values))

    def _stated(self, statement: Statement) -> Finding | None:
        case = self._case if self._case and statement in self._case.entry.stated else None
        subject = self._end(statement, is_object=False)
        target = self._kind(case, statement) if case else self._end(statement, is_object=True)
        if case and not subject.options[0].concept:
            choice: Choice | None = self._kind_of_new_entry(subject, target)
        else:
            choice = choose(self._taxonomy, subject.options, statement.relation, target.options)
        if choice is None:
            return None
        match = Match(
            subject=argument(subject, choice.subject, statement, self._key),
            type=choice.relation,
            object=argument(target, choice.object, statement, self._key),
            start=statement.sentence.start,
            end=statement.sentence.end,
            method=METHOD,
            score=0,
            pattern=statement.pattern,
            past=statement.past,
        )
        leads = bool(case and self._parent and choice.object.concept == self._parent.concept)
        word = target.mention.term.lemma if case and target.mention else None
        return Finding(match, self._cues(statement, subject, target, choice), self._parent if leads else None, word)

    def _siblings(self, case: Case, parent: Parent) -> list[str]:
        """The parent's children that are most like the entry."""
        children = sorted(self._taxonomy.children(parent.concept))
        if not children:
            return []
        likeness = self._taxonomy.glosses.vectors(children) @ case.entry.vector[:, 1]
        return [children[at] for at in (-likeness).argsort(kind="stable")]

    def _inferred(self, case: Case, parent: Parent, sentence: Sentence) -> Finding:
        features = case.parent_candidates[parent.concept]
        if self._reading.definition is None:
            parent = parent._replace(ancestor=parent.ancestor * _WITHOUT_DEFINITION)
        values = {
            "inferred": 1.0,
            "ancestor": log_odds(parent.ancestor) / 2,
            "exact": log_odds(parent.exact) / 2,
            "nothing stated": not case.entry.stated,
            "below the stated": features.below_stated,
            "above the stated": features.above_stated,
            "in the title": not math.isnan(features.title_word),
            "in the text": features.name_length > 0,
            "nearest": 4 * (case.near.best - 0.6),
            f"object {sense_key(self._concepts[parent.concept])}": 1.0,
        }
        mentioned = next((found.subject for found in case.entry.stated), Phrase())
        match = Match(
            subject=Argument(key=self._key, start=mentioned.start, end=mentioned.end),
            type=HYPERNYM,
            object=Argument(concept=parent.concept),
            start=sentence.start,
            end=sentence.end,
            method=PLACEMENT,
            score=0,
            siblings=tuple((case.near.siblings.get(parent.concept) or self._siblings(case, parent))[:_SIBLINGS_SHOWN]),
        )
        return Finding(match, Cues(parent.ancestor, _named(PLACEMENT, values)), parent)

    def _is_usable(self, statement: Statement) -> bool:
        """What is said of the entry under another name would make a second concept of it."""
        if statement.relation == OTHER_NAME:
            return statement.object.name is not None
        if statement.relation in PART_WHOLE and _only_describes(statement):
            return False
        renamed = map(lemma_key, self._case.entry.other_names if self._case and not statement.subject.entry else ())
        return lemma_key(statement.subject.terms[0].lemma) not in renamed

    def findings(self) -> Iterator[Finding]:
        placed = False
        for statement in filter(self._is_usable, self._reading.statements):
            if finding := self._stated(statement):
                placed |= finding.best is not None
                yield finding
        if self._case and self._parent and self._case.entry.sentence and not placed:
            yield self._inferred(self._case, self._parent, self._case.entry.sentence)
