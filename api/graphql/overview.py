"""Statistics, and the list of exports."""

from strawberry import ID

from api.graphql.context import Info
from api.graphql.fields import about, field, output
from graph.exports import EXPORTS
from graph.queries.decisions import precision_by_confidence
from graph.statistics import statistics


@output
class PrecisionBand:
    """How curators have decided the relations that had a confidence in one range when they saw them."""

    min_confidence: float = about("Where the range begins.")
    max_confidence: float = about("Where it ends: exclusive, but for the last.")
    accepted: int = about("How many of them stand accepted.")
    rejected: int = about("How many stand rejected, or were corrected.")

    @field
    def precision(self) -> float | None:
        """The share that was accepted; null if none was decided."""
        return self.accepted / (self.accepted + self.rejected) if self.accepted or self.rejected else None


@output
class Statistics:
    """How much of everything the project holds."""

    language: str = about("The documents' language.")
    base_concepts: int = about("The concepts of the base vocabulary.")
    new_concepts: int = about("The concepts that it lacks, trusted or proposed.")
    documents: int = about("The documents.")
    model: ID = about("The model in force.")
    previous_model: ID | None = about("The model to which `restoreModel` would go back.")
    method: str = about("The method of the model in force.")
    patterns: int = about("Its patterns.")
    known: int = about("The relations that were found and that the base vocabulary already has or implies.")
    candidates: int = about("The relations that wait for a curator.")
    accepted: int = about("The accepted relations.")
    rejected: int = about("The rejected relations.")
    decisions: int = about("The length of the decision log.")

    @field
    async def precision(self, info: Info, type: str | None = None) -> list[PrecisionBand]:
        """Precision by confidence in ten bands, measured from the curators' own decisions, for one type or all."""
        return [
            PrecisionBand(min_confidence=low, max_confidence=high, accepted=accepted, rejected=rejected)
            for low, high, accepted, rejected in await info.context.read(precision_by_confidence, type)
        ]


@output
class Export:
    """A file that can be downloaded."""

    name: str = about("Its name, as `wordgraft export` takes it.")
    description: str = about("What it holds.")
    path: str = about("Where to GET it, with the same token. `?status=` selects relations.")
    statuses: list[str] = about("The values that `status` takes, the default first.")


@output
class OverviewQueries:
    @field
    async def statistics(self, info: Info) -> Statistics:
        """How much of everything the project holds."""
        context = info.context
        counted = await context.compute(statistics, context.store)
        names = ("language", "base_concepts", "new_concepts", "documents", "model", "method", "patterns", "decisions")
        return Statistics(
            **{name: getattr(counted, name) for name in names},
            known=counted.relations["known"],
            accepted=counted.relations["accepted"],
            rejected=counted.relations["rejected"],
            candidates=counted.relations["candidate"],
            previous_model=ID(previous) if (previous := context.state.previous_model) else None,
        )

    @field
    def exports(self) -> list[Export]:
        """What can be downloaded."""
        return [
            Export(name=name, description=one.summary, path=f"/export/{name}", statuses=list(one.statuses))
            for name, one in EXPORTS.items()
        ]
