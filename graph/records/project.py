"""The one node that says what a project is, and which of its data is in force."""

from msgspec import Struct


class ProjectState(Struct, frozen=True, kw_only=True):
    language: str
    spacy_model: str
    base: str  # The hash of the base vocabulary.
    # Evidence, scores and namings belong to a generation: one model's reading of all the documents.
    generation: int
    model: str
    previous_model: str | None = None
    building: int | None = None  # The generation that is being built beside the active one, and its model.
    building_model: str | None = None
    last_generation: int
    swept: bool = True  # Whether all that belonged to earlier generations is gone.
    decisions: int = 0  # The lengths of the log and of the feed.
    changes: int = 0

    @property
    def live(self) -> dict[int, str]:
        """The generations that writes must keep exact, the active one first, each with its model."""
        if self.building is None or self.building_model is None:
            return {self.generation: self.model}
        return {self.generation: self.model, self.building: self.building_model}


class Change(Struct, frozen=True, kw_only=True):
    """One write, as the feed reports it. It holds ids, and never text."""

    number: int = 0
    at: str = ""
    documents_added: list[str] = []
    documents_updated: list[str] = []
    documents_removed: list[str] = []
    added: list[str] = []  # The relations that gained their first evidence, or lost their last.
    retracted: list[str] = []
    decisions: list[int] = []
    model: str | None = None  # Newly in force: any candidate may have changed.
    base: str | None = None  # Likewise.
