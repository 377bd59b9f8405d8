"""Learning from curators' decisions: which cues mark a right claim, and which senses they prefer."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import msgspec

from graph.lexicon.base import Base
from graph.records.documents import Document
from graph.records.models import Model
from graph.records.names import digest, name_in_id, name_key, new_concept_id, split_title
from graph.records.proposals import Argument, EntrySense
from graph.records.relations import HYPERNYM, IS_A, Claim
from learner.default.calibration import Judged, calibrate, refit
from learner.default.extraction import Reader
from learner.default.findings import Finding
from learner.default.weights import Weights
from learner.methods import Training
from learner.senses.judges import Preferences, sense_key
from learner.senses.taxonomy import Taxonomy, taxonomy_of
from learner.senses.words import stems
from learner.toolkit import Toolkit

_PREFERENCE_PRIOR = 0.5  # Acceptances, and rejections, that every sense starts with.

Names = frozenset[frozenset[str]]  # The stems of each way to name a concept.
Evidence = dict[Claim, list[tuple[str, Finding]]]  # With the hash of each sentence.


def _plain(claim: Claim) -> Claim:
    return claim._replace(type=HYPERNYM) if claim.type in IS_A else claim


def _names(base: Base, concept_id: str, titles: Mapping[str, list[str]]) -> Names:
    own = base.concepts[concept_id].lemmas if concept_id in base.concepts else [name_in_id(concept_id)]
    found = (frozenset(stems(split_title(name)[0])) for name in [*own, *titles.get(concept_id, ())])
    return frozenset(name for name in found if name)


class _Sought:
    """Tells from the words alone whether a document could have proposed a decided claim."""

    def __init__(self, base: Base, claims: Sequence[Claim], pinned: Mapping[str, str]) -> None:
        titles = defaultdict(list)
        for key, concept_id in pinned.items():
            titles[concept_id].append(key)
        self.claims = frozenset(claims)
        self._subjects = {name for claim in claims for name in _names(base, claim.subject, titles)}
        self._pairs: dict[str, list[tuple[frozenset[str], Names]]] = defaultdict(list)
        for claim in claims:
            for name in _names(base, claim.subject, titles):
                self._pairs[max(sorted(name), key=len)].append((name, _names(base, claim.object, titles)))

    def may_be_in(self, toolkit: Toolkit, document: Document) -> bool:
        title = frozenset(stems(split_title(document.title or "")[0]) if document.kind == "entry" else ())
        if title in self._subjects:
            return True
        for sentence in toolkit.sentences(document):
            present = title.union(stems(sentence.text))
            for stem in present & self._pairs.keys():
                if any(name <= present and any(o <= present for o in objects) for name, objects in self._pairs[stem]):
                    return True
        return False


def _meanings(argument: Argument, document: Document, entry: EntrySense | None, pinned: Mapping[str, str]) -> set[str]:
    """The concepts that the writer may have taken it for."""
    if argument.key and argument.key in pinned:
        return {pinned[argument.key]}
    if entry and entry.concept and argument.key == name_key(document.title or ""):
        return {entry.concept}
    return {found for found in (argument.concept, argument.key and new_concept_id(argument.key)) if found}


def _evidence_in(
    toolkit: Toolkit, documents: list[Document], model: Model, sought: _Sought, pinned: Mapping[str, str]
) -> list[tuple[Claim, str, Finding]]:
    documents = [document for document in documents if sought.may_be_in(toolkit, document)]
    if not documents:
        return []
    return [
        (claim, digest(document.text[found.match.start : found.match.end]), found)
        for document, read in zip(documents, Reader(toolkit, model).interpret(documents), strict=True)
        for found in read.findings()
        for subject in sorted(_meanings(found.match.subject, document, read.entry, pinned))
        for target in sorted(_meanings(found.match.object, document, read.entry, pinned))
        if (claim := Claim(subject, found.match.type, target)) in sought.claims
    ]


def evidence_for(training: Training, model: Model) -> Evidence:
    """What `model` finds for each decided claim."""
    sought = _Sought(training.base, [_plain(claim) for claim in training.decided], training.pinned)
    found: Evidence = defaultdict(list)
    batches = training.documents("Finding the evidence for curators' decisions")
    for batch in training.pool.map(_evidence_in, batches, model, sought, training.pinned):
        for claim, sentence, finding in batch:
            found[claim].append((sentence, finding))
    return found


def _preferences(
    taxonomy: Taxonomy, decided: Mapping[Claim, bool], evidence: Evidence, prior: Preferences
) -> Preferences:
    """A word's accepted senses gain and its rejected ones lose. So does one to which a rejected sense was corrected."""
    accepted = defaultdict(list)
    for claim, is_accepted in decided.items():
        if is_accepted and claim.type in IS_A:
            accepted[claim.subject].append(claim.object)
    counts: Counter[tuple[str, str, bool]] = Counter()
    for claim, is_accepted in decided.items():
        for word in sorted({found.word for _, found in evidence.get(_plain(claim), ()) if found.word}):
            counts[word, claim.object, is_accepted] += 1
            if not is_accepted:
                alike = {*taxonomy.senses(word), *taxonomy.siblings([claim.object])}
                corrections = [found for found in accepted[claim.subject] if found in alike]
                counts.update(
                    (word, found, True)
                    for found in corrections
                    if Claim(claim.subject, HYPERNYM, found) not in evidence
                )
    preferences = {word: dict(factors) for word, factors in prior.items()}
    for word, sense in sorted({(word, sense) for word, sense, _ in counts if sense in taxonomy.base.concepts}):
        factors, key = preferences.setdefault(word, {}), sense_key(taxonomy.base.concepts[sense])
        odds = (counts[word, sense, True] + _PREFERENCE_PRIOR) / (counts[word, sense, False] + _PREFERENCE_PRIOR)
        factors[key] = float(f"{factors.get(key, 1.0) * odds:.3g}")
    return preferences


def fit_scores(model: Model, decided: Mapping[Claim, bool], evidence: Evidence) -> Model:
    weights = Weights.of(model)
    judged = [
        Judged(claim.type, [(sentence, found.cues) for sentence, found in evidence[_plain(claim)]], accepted)
        for claim, accepted in sorted(decided.items())
        if _plain(claim) in evidence
    ]
    calibration = calibrate(judged, weights.scoring, model.calibration)
    refitted = msgspec.structs.replace(weights, scoring=refit(judged, weights.scoring))
    return refitted.within(msgspec.structs.replace(model, calibration=calibration))


def learn_from_decisions(training: Training, model: Model) -> Model:
    if not training.decided:
        return model
    evidence = evidence_for(training, model)
    model = fit_scores(model, training.decided, evidence)
    weights = Weights.of(model)
    preferences = _preferences(taxonomy_of(training.pool.toolkit), training.decided, evidence, weights.preferences)
    return msgspec.structs.replace(weights, preferences=preferences).within(model)
