"""From one document's statements to matches, each with the cues to whether it is right."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from graph.records.documents import Document
from graph.records.names import name_key, other_name_id
from graph.records.proposals import PLACEMENT, Argument, EntrySense, Match
from graph.records.relations import HYPERNYM, OTHER_NAME, PART_WHOLE
from learner.default.scoring import Cues, log_odds
from learner.language.encoder import Vectors
from learner.language.sentences import Sentence
from learner.senses.judges import Case, Judges, Parent, sense_key
from learner.senses.mentions import Mention, mentions
from learner.senses.pairs import Choice, Option, choose
from learner.senses.words import stems
from learner.statements.records import Phrase, Reading, Statement

METHOD = "default"
_SIBLINGS_SHOWN = 5
_ANCESTOR_WORTH = 0.15  # Of being right at all, beside being exactly right.
_INFERENCE_MARGIN = 0.05  # By which an inferred parent must beat the stated ones.
_LEAST_INFERRED = 0.05


class Finding(NamedTuple):
    match: Match  # Its score is still to be set.
    cues: Cues
    leads: bool = False  # It is the best place for a new entry.


class _End(NamedTuple):
    """An argument whose sense is still to be chosen."""

    phrase: Phrase
    mention: Mention | None
    options: list[Option]


def needs_vector(judges: Judges, statement: Statement) -> bool:
    """Whether its sentence has to be encoded, to tell the senses of a word apart."""
    ends = [(False, statement.subject)] + ([] if statement.relation == OTHER_NAME else [(True, statement.object)])
    found = (mentions(judges.taxonomy, statement, is_object=side) for side, phrase in ends if not phrase.entry)
    return not statement.defining and any(len(terms[0].senses) > 1 for terms in found if terms)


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
        self._document, self._reading, self._case, self._vectors = document, reading, case, vectors
        self._key = name_key(document.title or "")
        self.entry: EntrySense | None = None
        self._parent: Parent | None = None
        if case is not None:
            concept, confidence = case.sense
            if settled := pinned.get(self._key):
                concept, confidence = settled if settled in self._concepts else None, 1.0
            self._parent = None if concept else self._best_parent(case)
            placed = self._parent.concept if self._parent else None
            self.entry = EntrySense(
                concept=concept,
                confidence=round(confidence, 4),
                label=case.entry.label,
                instance=self._concepts[concept].instance if concept else case.is_instance(placed),
                definition=(reading.definition.start, reading.definition.end) if reading.definition else None,
            )

    def _best_parent(self, case: Case) -> Parent | None:
        def worth(parent: Parent) -> float:
            return parent.exact + _ANCESTOR_WORTH * parent.ancestor + _INFERENCE_MARGIN * (parent.concept in case.said)

        best = max(case.parents.values(), key=worth, default=None) if self._reading.definition else None
        return best if best and (best.concept in case.said or best.ancestor >= _LEAST_INFERRED) else None

    def _options(self, senses: Mapping[str, float]) -> list[Option]:
        return [Option(sense, likelihood, self._concepts[sense].category) for sense, likelihood in senses.items()]

    def _category_of_new(self, phrase: Phrase) -> str | None:
        """That of its last word: the Adamawa Region is a region."""
        *before, last = phrase.terms[-1].lemma.split()
        senses = self._taxonomy.senses(last.lower()) if before else []
        kinds = [sense for sense in senses if last.lower() in self._concepts[sense].lemmas]
        if phrase.proper:
            kinds.sort(key=lambda sense: not self._taxonomy.profile(sense).instance_share > 0)
        return self._concepts[kinds[0]].category if kinds else None

    def _end(self, statement: Statement, *, is_object: bool) -> _End:
        phrase = statement.object if is_object else statement.subject
        if phrase.entry and self.entry:
            like = self.entry.concept or (self._parent and self._parent.concept)
            return _End(
                phrase, None, [Option(self.entry.concept, 1.0, self._concepts[like].category if like else None)]
            )
        mention = next(iter(mentions(self._taxonomy, statement, is_object=is_object)), None)
        if mention is None:
            return _End(phrase, None, [Option(None, 1.0, self._category_of_new(phrase))])
        if len(mention.senses) == 1:
            return _End(phrase, mention, self._options({mention.senses[0]: 1.0}))
        text = statement.sentence.text
        vector = self._case.entry.meaning if self._case and statement.defining else self._vectors[text]
        return _End(phrase, mention, self._options(self._judges.senses(mention, vector, set(stems(text)))))

    def _argument(self, end: _End, option: Option, statement: Statement) -> Argument:
        phrase = end.phrase
        if phrase.entry:
            return Argument(key=self._key, start=phrase.start, end=phrase.end)
        if end.mention:
            # Links are not followed from common nouns: their targets are often a topic, and not this sense.
            key = (
                name_key(phrase.link) if phrase.link and phrase.proper and end.mention.term == phrase.terms[0] else None
            )
            return Argument(key=key, concept=option.concept, start=end.mention.term.start, end=end.mention.term.end)
        term = phrase.name or phrase.terms[0]
        # An encyclopedia will have its own entry for most names. Until then, only definitions make concepts of them.
        warranted = phrase.name is not None and (self.entry is None or statement.defining)
        return Argument(
            key=name_key(phrase.link or term.lemma),
            label=term.lemma if warranted else None,
            instance=phrase.proper and not (phrase is statement.object and statement.relation == HYPERNYM),
            start=term.start,
            end=term.end,
        )

    def _end_cues(self, side: str, end: _End, option: Option) -> dict[str, float]:
        phrase = end.phrase
        if phrase.entry:
            return {f"{side} is the entry, {'known' if option.concept else 'new'}": 1.0}
        state = "known" if option.concept else "linked" if phrase.link else "new"
        cues = {f"{side} is a {state} {'name' if phrase.proper else 'term'}": 1.0}
        if end.mention:
            cues[f"{side} senses"] = math.log(len(end.options))
            cues[f"{side} likelihood"] = math.log(option.likelihood)
        else:
            cues[f"{side} is one new {'name' if phrase.proper else 'term'}"] = " " not in phrase.terms[0].lemma
        return cues

    def _stated(self, statement: Statement, subject: _End, target: _End, choice: Choice) -> Finding:
        relation = choice.relation
        family = "part" if relation in PART_WHOLE else relation
        source = "definition" if statement.defining else "entry" if self.entry else "text"
        values = {
            source: 1.0,
            f"{source} pattern": log_odds(statement.probability),
            "senses": math.log(choice.probability),
            "fit": math.log(choice.fit) / 2,
            "past": float(statement.past),
            "position": min(statement.position, 3) / 2,
            "implied": float(choice.implied),
            f"pattern {statement.pattern}": 1.0,
            f"from {choice.subject.category} to {choice.object.category}": 1.0,
            **self._end_cues("subject", subject, choice.subject),
            **self._end_cues("object", target, choice.object),
        }
        if choice.object.concept:
            values[f"object {sense_key(self._concepts[choice.object.concept])}"] = 1.0
        if self._case and subject.phrase.entry and relation == HYPERNYM and choice.object.concept:
            category = self._concepts[choice.object.concept].category
            values["like the neighbours"] = self._case.near.categories.get(category, 0) - 0.5
            if self._parent and (parent := self._case.parents.get(choice.object.concept)):
                values["ancestor"] = log_odds(parent.ancestor) / 2
        about_entry = self.entry and self.entry.concept and (subject.phrase.entry or target.phrase.entry)
        estimate = (
            statement.probability * choice.probability * (self.entry.confidence if self.entry and about_entry else 1)
        )
        if relation == OTHER_NAME and (name := statement.object.name):
            second = Argument(concept=other_name_id(name.lemma), start=name.start, end=name.end)
        else:
            second = self._argument(target, choice.object, statement)
        match = Match(
            subject=self._argument(subject, choice.subject, statement),
            type=relation,
            object=second,
            start=statement.sentence.start,
            end=statement.sentence.end,
            method=METHOD,
            score=0,
            pattern=statement.pattern,
            past=statement.past,
        )
        cues = Cues(
            1 - (1 - estimate) / (10 if choice.implied else 1), {f"{family}: {n}": v for n, v in values.items() if v}
        )
        leads = bool(self._parent and statement.defining and choice.object.concept == self._parent.concept)
        return Finding(match, cues, leads and relation == HYPERNYM)

    def _kind(self, case: Case, statement: Statement) -> _End:
        """The object of a defining is-a. Where the best parent is a sense of one of its terms, it is that."""
        terms = case.kinds[case.entry.stated.index(statement)]
        for mention, senses in terms:
            if self._parent and self._parent.concept in senses:
                return _End(statement.object, mention, self._options(senses))
        if terms:
            return _End(statement.object, terms[0][0], self._options(terms[0][1]))
        return _End(statement.object, None, [Option(None)])

    def _finding(self, statement: Statement) -> Finding | None:
        subject = self._end(statement, is_object=False)
        if statement.relation == OTHER_NAME:
            if statement.object.name is None:
                return None
            target = _End(statement.object, None, [Option(None)])
        elif self._case and statement in self._case.entry.stated:
            target = self._kind(self._case, statement)
            if not subject.options[0].concept:
                best = max(target.options, key=lambda option: option.likelihood)
                placed = (
                    option for option in target.options if self._parent and option.concept == self._parent.concept
                )
                option = next(placed, best)
                likelihood = max(option.likelihood, self._parent.ancestor if self._parent and option != best else 0)
                return self._stated(
                    statement, subject, target, Choice(subject.options[0], HYPERNYM, option, likelihood, 1, False)
                )
        else:
            target = self._end(statement, is_object=True)
        choice = choose(self._taxonomy, subject.options, statement.relation, target.options)
        return self._stated(statement, subject, target, choice) if choice else None

    def _inferred(self, case: Case, parent: Parent, sentence: Sentence) -> Finding:
        features = case.parent_candidates[parent.concept]
        values = {
            "inferred": 1.0,
            "ancestor": log_odds(parent.ancestor) / 2,
            "exact": log_odds(parent.exact) / 2,
            "nothing stated": float(not case.entry.stated),
            "below the stated": features.below_stated,
            "above the stated": features.above_stated,
            "in the title": float(not math.isnan(features.title_word)),
            "in the text": float(features.name_length > 0),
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
            siblings=tuple(
                (case.near.siblings.get(parent.concept) or self._likest_children(case, parent))[:_SIBLINGS_SHOWN]
            ),
        )
        return Finding(match, Cues(parent.ancestor, {f"{PLACEMENT}: {n}": v for n, v in values.items() if v}), True)

    def _likest_children(self, case: Case, parent: Parent) -> list[str]:
        children = sorted(self._taxonomy.children(parent.concept))
        likeness = self._taxonomy.glosses.vectors(children) @ case.entry.vector[:, 1] if children else []
        return [child for _, child in sorted(zip(likeness, children, strict=True), key=lambda pair: -pair[0])]

    def findings(self) -> Iterator[Finding]:
        placed = False
        for statement in self._reading.statements:
            if finding := self._finding(statement):
                placed |= finding.leads
                yield finding
        if self._case and self._parent and self._reading.definition and not placed:
            yield self._inferred(self._case, self._parent, self._reading.definition)
