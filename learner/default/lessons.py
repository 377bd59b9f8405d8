"""Entries whose sense or parent is known, and the questions that they give each model to train on."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec
import numpy as np

from graph.records.documents import Document
from graph.records.models import Model
from graph.records.names import name_key
from graph.records.relations import OTHER_NAME, Claim
from graph.records.vocabulary import Concept
from learner.default.weights import Weights
from learner.senses import mentions, titles
from learner.senses.entries import Entry, describe
from learner.senses.judges import Case, Judges
from learner.senses.trees import Question
from learner.senses.words import stems
from learner.statements.finder import StatementFinder
from learner.statements.records import Statement
from learner.toolkit import Toolkit

_CHARACTERS_READ = 3000
_GLOSS_WEIGHT = 0.3  # A gloss is terser than an entry, and more like its siblings'.
_ABSENCE_WEIGHT = 0.3
_NEW_CONCEPT_WEIGHT = 5  # Few are labelled, and WordNet has hardly any of their kinds: albums, seasons, stations.
_SURE_SENSE = 0.9
_DOMAIN_LABEL = re.compile(r"^\([^()]*\)\s*")
_ENGLISH_DETERMINER = re.compile(r"(?:an?|the|any|one|some\w*|either)\b")


class Truth(NamedTuple):
    senses: tuple[str, ...] = ()  # Empty for a new concept.
    parents: tuple[str, ...] = ()  # Of a new concept, if curators have accepted any.
    settled: bool = True  # By people, and not by the entry model.
    is_gloss: bool = False
    instance: bool | None = None
    weight: float = 1.0  # Of what it says about parents.


class Lesson(NamedTuple):
    entry: Entry
    others: list[Statement]  # Those that do not say what the entry is.
    truth: Truth


def gloss_as_entry(concept: Concept, language: str) -> Document:
    gloss = _DOMAIN_LABEL.sub("", concept.definition or "")
    link = ":"
    if language.startswith("en"):
        link = " is" if _ENGLISH_DETERMINER.match(gloss) else " is a"
    title = concept.label[:1].upper() + concept.label[1:]
    return Document(id=f"gloss of {concept.id}", title=title, kind="entry", text=f"{title}{link} {gloss}.")


def lessons_in(toolkit: Toolkit, cases: Sequence[tuple[Document, Truth | None]], model: Model) -> list[Lesson]:
    """Where the truth is not given, it is the model's own sense for the entry, if that is sure."""
    documents = [msgspec.structs.replace(document, text=document.text[:_CHARACTERS_READ]) for document, _ in cases]
    readings = StatementFinder(toolkit, model.patterns).find(documents)
    judges, lessons = Weights.of(model).judges(toolkit), []
    for (_, truth), reading, entry in zip(cases, readings, describe(toolkit, documents, readings), strict=True):
        if entry and not truth:
            sense, probability = Case(judges, entry).sense
            truth = Truth((sense,), settled=False) if sense and probability >= _SURE_SENSE else None
        if entry and truth:
            lessons.append(Lesson(entry, [found for found in reading.statements if found not in entry.stated], truth))
    return lessons


def _parents(judges: Judges, truth: Truth) -> list[str]:
    return [*truth.parents, *(parent for sense in truth.senses[:1] for parent in judges.taxonomy.base.parents(sense))]


def _above(judges: Judges, truth: Truth) -> set[str]:
    parents = _parents(judges, truth)
    return {*parents, *(ancestor for parent in parents for ancestor in judges.taxonomy.base.ancestors(parent))}


def _ask(lesson: Lesson, rows: Mapping[str, Sequence[float]], right: Collection[str], weight: float = 1) -> Question:
    weight *= _GLOSS_WEIGHT if lesson.truth.is_gloss else 1
    features, answers = np.array(list(rows.values()), dtype=np.float32), np.array([found in right for found in rows])
    return Question(name_key(lesson.entry.title), features, answers, weight)


def _agreeing_mentions(toolkit: Toolkit, judges: Judges, lesson: Lesson) -> Iterator[Question]:
    """Where a statement agrees with the base in some senses of its words, those are the senses that are meant."""
    taxonomy = judges.taxonomy
    for statement in lesson.others:
        if statement.relation == OTHER_NAME:
            continue
        ends = [
            None if phrase.entry else next(iter(mentions.mentions(taxonomy, statement, is_object=side)), None)
            for side, phrase in ((False, statement.subject), (True, statement.object))
        ]
        subjects, objects = (
            end.senses if end else lesson.truth.senses if phrase.entry else ()
            for end, phrase in zip(ends, (statement.subject, statement.object), strict=True)
        )
        pairs = [(s, o) for s in subjects for o in objects if taxonomy.base.implies(Claim(s, statement.relation, o))]
        sentence = statement.sentence
        for side, end in enumerate(ends):
            if pairs and end and len(end.senses) > 1:
                vector = lesson.entry.meaning
                if not statement.defining:
                    vector = taxonomy.glosses.queries(toolkit.encoder.encode([(sentence.document, sentence.text)]))[0]
                rows = mentions.sense_features(taxonomy, end, vector, set(stems(sentence.text)), None)
                yield _ask(lesson, dict(zip(end.senses, rows, strict=True)), {pair[side] for pair in pairs})


def _mention_questions(toolkit: Toolkit, whole: Judges, without: Judges, lesson: Lesson) -> Iterator[Question]:
    entry, above = lesson.entry, _above(whole, lesson.truth)
    near = Case(without, entry).near
    for statement in entry.stated:
        for mention in mentions.mentions(without.taxonomy, statement, is_object=True):
            if len(mention.senses) > 1 and not above.isdisjoint(mention.senses):
                rows = mentions.sense_features(without.taxonomy, mention, entry.meaning, entry.stem_counts, near)
                yield _ask(lesson, dict(zip(mention.senses, rows, strict=True)), above, lesson.truth.weight)
    if not lesson.truth.is_gloss:
        yield from _agreeing_mentions(toolkit, whole, lesson)


def _entry_questions(whole: Judges, hidden: Case, lesson: Lesson) -> Iterator[Question]:
    """With its own sense hidden, an entry shows what a namesake looks like."""
    if lesson.truth.settled and not lesson.truth.is_gloss:
        yield _ask(lesson, Case(whole, lesson.entry).sense_candidates, lesson.truth.senses)
        if lesson.truth.senses:
            yield _ask(lesson, hidden.sense_candidates, (), _ABSENCE_WEIGHT)


def questions_in(
    toolkit: Toolkit, lessons: Sequence[Lesson], weights: Weights, wanted: Collection[str]
) -> list[tuple[str, Question]]:
    """Each with the name of the trees that it is for. The lessons' own senses are hidden, as if they were new."""
    whole = weights.judges(toolkit)
    without = weights.judges(toolkit, frozenset(sense for lesson in lessons for sense in lesson.truth.senses))
    base, found = toolkit.base, []
    for lesson in lessons:
        truth, case = lesson.truth, Case(without, lesson.entry)
        parents = _parents(whole, truth)
        if "mention" in wanted and parents:
            found += [("mention", asked) for asked in _mention_questions(toolkit, whole, without, lesson)]
        if "entry" in wanted:
            found += [("entry", asked) for asked in _entry_questions(whole, case, lesson)]
        if "parent" in wanted and parents and not any(base.children(sense) for sense in truth.senses):
            found.append(("parent", _ask(lesson, case.parent_candidates, parents, truth.weight)))
            found.append(("ancestor", _ask(lesson, case.parent_candidates, _above(whole, truth), truth.weight)))
        if "instance" in wanted and truth.instance is not None:
            parent = parents[0] if parents else case.best_parent.concept if case.best_parent else None
            row = titles.kind_features(without.taxonomy, lesson.entry, case.near, parent)
            weight = 1 if truth.senses else _NEW_CONCEPT_WEIGHT
            found.append(("instance", _ask(lesson, {"": row}, [""] if truth.instance else [], weight)))
    return [(name, asked) for name, asked in found if len(asked.right)]
