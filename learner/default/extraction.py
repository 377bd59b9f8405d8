"""Reading documents with a model."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import msgspec

from graph.confidence import combine
from graph.records.documents import Document
from graph.records.models import Model
from graph.records.proposals import Argument, Extraction, Match
from graph.records.relations import HYPERNYM
from learner.default.arguments import needs_vector
from learner.default.findings import Finding, Interpretation
from learner.default.scoring import score
from learner.default.weights import Weights
from learner.senses.entries import describe
from learner.senses.judges import Case
from learner.statements.finder import StatementFinder
from learner.toolkit import Toolkit

_SURE, _SURE_RANGE = 0.84, 0.135
_LIKELY_ANCESTOR = 0.7
_PLAUSIBLE = 0.45
_STEP_DOWN = 0.99
_LEAST_SCORE = 0.1  # Below it, only what a definition says is worth storing.


def _score(finding: Finding, weights: Mapping[str, float]) -> float:
    """Many a true parent is not one that the base's makers would choose. Among sure parents, theirs rank first."""
    plain = score(finding.cues, weights)
    if finding.best is None:
        return plain
    ranked = _SURE + _SURE_RANGE * finding.best.ancestor**2
    return ranked if finding.best.ancestor >= _LIKELY_ANCESTOR and plain >= _PLAUSIBLE else min(plain, ranked)


class Reader:
    def __init__(self, toolkit: Toolkit, model: Model) -> None:
        self._toolkit = toolkit
        self._finder = StatementFinder(toolkit, model.patterns)
        self._weights = Weights.of(model)
        self._judges = self._weights.judges(toolkit)
        self._damping = model.calibration.damping

    def interpret(self, documents: Sequence[Document]) -> Iterator[Interpretation]:
        readings = self._finder.find(documents)
        entries = describe(self._toolkit, documents, readings)
        ambiguous = {
            statement.sentence.text: statement.sentence.document
            for reading in readings
            for statement in reading.statements
            if needs_vector(self._judges.taxonomy, statement)
        }
        encoded = self._toolkit.encoder.encode([(document, text) for text, document in ambiguous.items()])
        vectors = dict(zip(ambiguous, self._judges.taxonomy.glosses.queries(encoded), strict=True))
        for document, reading, entry in zip(documents, readings, entries, strict=True):
            case = Case(self._judges, entry) if entry else None
            yield Interpretation(self._judges, document, reading, case, vectors, self._weights.pinned)

    def _matches(self, findings: Sequence[Finding]) -> tuple[Match, ...]:
        """A new entry's best parent is also its most confident one: the others are held below it."""
        scores = [_score(finding, self._weights.scoring) for finding in findings]
        leader = max((at for at, finding in enumerate(findings) if finding.best), key=scores.__getitem__, default=None)
        if leader is not None:
            best = findings[leader].match
            rivals: dict[str | None, list[int]] = defaultdict(list)
            for at, (match, *_) in enumerate(findings):
                if match.type == HYPERNYM and match.subject.key == best.subject.key:
                    rivals[_identity(match.object)].append(at)
            del rivals[_identity(best.object)]
            for places in rivals.values():
                while combine([(str(at), scores[at]) for at in places], self._damping) > _STEP_DOWN * scores[leader]:
                    for at in places:
                        scores[at] *= _STEP_DOWN
        return tuple(
            msgspec.structs.replace(finding.match, score=round(value, 4))
            for finding, value in zip(findings, scores, strict=True)
            if value >= _LEAST_SCORE or finding.best or finding.word
        )

    def __call__(self, documents: Sequence[Document]) -> list[Extraction]:
        return [Extraction(found.entry, self._matches(list(found.findings()))) for found in self.interpret(documents)]


def _identity(argument: Argument) -> str | None:
    return argument.concept or argument.key
