"""Learning from curators' decisions: which cues mark a right claim, and which senses they prefer."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

import msgspec

from graph.confidence import combine
from graph.lexicon.base import Base
from graph.records.documents import Document
from graph.records.models import Calibration, Model
from graph.records.names import digest, name_in_id, name_key, new_concept_id, split_title
from graph.records.proposals import Argument, EntrySense
from graph.records.relations import HYPERNYM, IS_A, Claim
from learner.default import scoring
from learner.default.extraction import Reader
from learner.default.scoring import Cues
from learner.default.weights import Weights
from learner.methods import Training
from learner.senses.judges import sense_key
from learner.senses.words import stems
from learner.toolkit import Toolkit

_DAMPINGS = (0.0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5)
_DAMPING_INERTIA = 20  # The log loss that it costs to move the damping by 1.
_PREFERENCE_PRIOR = 1.0  # Acceptances, and rejections, that every sense starts with.

Names = frozenset[frozenset[str]]  # The stems of each way to name a concept.
Evidence = dict[Claim, list[tuple[str, Cues]]]  # With the hash of each sentence.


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
    if argument.key in pinned:
        return {pinned[argument.key]}
    if entry and entry.concept and argument.key == name_key(document.title or ""):
        return {entry.concept}
    return {found for found in (argument.concept, argument.key and new_concept_id(argument.key)) if found}


def _evidence_in(
    toolkit: Toolkit, documents: list[Document], model: Model, sought: _Sought, pinned: Mapping[str, str]
) -> list[tuple[Claim, str, Cues]]:
    documents = [document for document in documents if sought.may_be_in(toolkit, document)]
    if not documents:
        return []
    return [
        (claim, digest(document.text[match.start : match.end]), cues)
        for document, read in zip(documents, Reader(toolkit, model).interpret(documents), strict=True)
        for match, cues, _ in read.findings()
        for subject in sorted(_meanings(match.subject, document, read.entry, pinned))
        for target in sorted(_meanings(match.object, document, read.entry, pinned))
        if (claim := Claim(subject, match.type, target)) in sought.claims
    ]


def evidence_for(training: Training, model: Model) -> Evidence:
    """What `model` finds for each decided claim."""
    sought = _Sought(training.base, [_plain(claim) for claim in training.decided], training.pinned)
    found: Evidence = defaultdict(list)
    batches = training.documents("Finding the evidence for curators' decisions")
    for batch in training.pool.map(_evidence_in, batches, model, sought, training.pinned):
        for claim, sentence, cues in batch:
            found[claim].append((sentence, cues))
    return found


def _preferences(base: Base, decided: Mapping[Claim, bool], prior: Mapping[str, float]) -> dict[str, float]:
    """A sense that is accepted as an object gains on its word's other senses, and one that is rejected loses."""
    counts = Counter(
        (sense_key(concept), accepted)
        for claim, accepted in decided.items()
        if (concept := base.concepts.get(claim.object)) and any(len(base.senses(n)) > 1 for n in concept.lemmas)
    )
    factors = {
        key: prior.get(key, 1.0) * (counts[key, True] + _PREFERENCE_PRIOR) / (counts[key, False] + _PREFERENCE_PRIOR)
        for key, _ in counts
    }
    return {**prior, **{key: round(factor, 3) for key, factor in factors.items()}}


def _damping(scored: Sequence[tuple[list[tuple[str, float]], bool]], prior: float) -> float:
    def losses(damping: float) -> Iterator[float]:
        yield _DAMPING_INERTIA * abs(damping - prior)
        for evidence, accepted in scored:
            confidence = combine(evidence, damping)
            yield -math.log(max(confidence if accepted else 1 - confidence, 1e-4))

    return min((prior, *_DAMPINGS), key=lambda damping: sum(losses(damping)))


def fitted(base: Base, model: Model, decided: Mapping[Claim, bool], evidence: Evidence) -> Model:
    weights = Weights.of(model)
    judged = [(evidence[_plain(claim)], accepted) for claim, accepted in decided.items() if _plain(claim) in evidence]
    strongest = [
        (max((cues for _, cues in found), key=lambda cues: scoring.score(cues, weights.scoring)), accepted)
        for found, accepted in judged
    ]
    refitted = scoring.fit(strongest, weights.scoring)
    scored = [([(at, scoring.score(cues, refitted)) for at, cues in found], accepted) for found, accepted in judged]
    preferences = _preferences(base, decided, weights.preferences)
    model = msgspec.structs.replace(model, calibration=Calibration(damping=_damping(scored, model.calibration.damping)))
    return msgspec.structs.replace(weights, scoring=refitted, preferences=preferences).within(model)


def learn_from_decisions(training: Training, model: Model) -> Model:
    return fitted(training.base, model, training.decided, evidence_for(training, model)) if training.decided else model
