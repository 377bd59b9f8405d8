"""`terms learn` and `frames learn`: from the stored documents to a companion of the model in force."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from graph.documents import count_documents
from graph.errors import BadInput, Conflict, LimitExceeded
from graph.lexicon.curated import Lexicon
from graph.records.models import Companion
from graph.records.project import ProjectState
from graph.store import Store
from graph.usage.amendment import amend_model, documents_with_ids
from graph.usage.groups import Curated
from graph.usage.loading import groups_at
from graph.usage.records import Grouping, Kind
from graph.writer.documents import Outdated
from learner.pipelines.extraction import BATCH_WEIGHT, read_stored, ready_model, weight
from learner.pipelines.learning import Learned, activate, passes
from learner.pipelines.project import open_pool
from learner.pipelines.watch import Watch
from learner.pool import Pool, batches

if TYPE_CHECKING:
    from learner.usage.table import Usage

USAGE_METHODS = ("default", "paper")
DEFAULT_TOP: dict[Kind, int] = {"terms": 1500, "frames": 4000}
MAX_TOP = 100_000
_MOST_IN_ONE_WRITE = 6000  # Documents. With more, a new generation is built in short transactions instead.
_ATTEMPTS = 5


class UsageRequest(Struct, frozen=True, kw_only=True):
    method: str = "default"
    top: int | None = None  # How many of the most frequent terms, or head nouns, take part.
    unattended: bool = False  # For frames: build on candidates too.

    def checked(self) -> "UsageRequest":
        if self.method not in USAGE_METHODS:
            raise BadInput(f"there is no method {self.method!r}; choose {' or '.join(USAGE_METHODS)}")
        if self.top is not None and self.top < 2:
            raise BadInput(f"a cluster needs two terms, so `top` cannot be {self.top}")
        if self.top is not None and self.top > MAX_TOP:
            raise LimitExceeded(f"`top` is {self.top:,}; the limit is {MAX_TOP:,}")
        return self


def require_documents(store: Store) -> None:
    if not count_documents(store.database):
        raise BadInput("there are no documents to learn from: run `wordgraft add` first")


def stored_usage(store: Store, pool: Pool, watch: Watch, keep: Callable[[str], bool] | None = None) -> "Usage":
    """Of all the documents, or of those whose ids are kept."""
    from learner.senses.glosses import glosses_of
    from learner.usage.table import read_usage

    require_documents(store)
    glosses_of(pool.toolkit).build(pool)
    every = passes(store, watch, "Reading how nouns are used")
    return read_usage(pool, ([one for one in batch if keep is None or keep(one.id)] for batch in every))


def _learner(pool: Pool, usage: "Usage", kind: Kind, request: UsageRequest) -> Callable[[Sequence[Curated]], Companion]:
    """All that does not depend on the decisions is done once, here."""
    from learner.frames.levels import FrameLearning
    from learner.terms.clustering import TermClustering
    from learner.usage.background import Background
    from learner.usage.examples import companion_of

    given = pool.toolkit, Background(pool.toolkit.base), usage, request.top or DEFAULT_TOP[kind]
    grouping: Callable[[Sequence[Curated]], Grouping]
    if kind == "terms":
        clustering = TermClustering(*given)
        terms, grouping = clustering.terms, partial(clustering.grouping, request.method)
    else:
        frames = FrameLearning(*given)
        terms, grouping = frames.terms, partial(frames.grouping, request.method, unattended=request.unattended)
    return lambda decided: companion_of(grouping(decided), usage, terms)


def _put_in_force(
    store: Store, pool: Pool, name: str, new: Companion, state: ProjectState, decided: Lexicon, watch: Watch
) -> Learned:
    former = store.model(state.model)
    old, model = former.companions.get(name, Companion()), replace(former, companions={**former.companions, name: new})
    model_id = model.content_id()
    cited = sorted(one for one in {*old.citations, *new.citations} if old.citations.get(one) != new.citations.get(one))
    if model_id == state.model:
        return Learned(model_id, len(model.patterns), changed=False)
    if state.building is not None or len(cited) > _MOST_IN_ONE_WRITE:
        return activate(store, model, watch)
    model_file, readings = ready_model(store, pool, model_id, model), []
    documents = documents_with_ids(store.database, cited)
    with watch.counting("Citing examples", len(documents)) as advance:
        for some in pool.map(read_stored, batches(documents, weight, BATCH_WEIGHT), model_file):
            readings += some
            advance(len(some))
    store.write(partial(amend_model, model=model, cited=cited, readings=readings, read_under=state, decided=decided))
    return Learned(model_id, len(model.patterns), changed=True)


def learn_usage(store: Store, kind: Kind, request: UsageRequest, watch: Watch | None = None) -> Learned:
    from threadpoolctl import threadpool_limits

    watch, began = watch or Watch(), store.state()
    request.checked()
    with open_pool(store, began) as pool:
        usage = stored_usage(store, pool, watch)
        # The last bits of a product, and so a tie, would otherwise depend on the number of threads.
        with watch.counting(f"Learning the {kind}"), threadpool_limits(1):
            learner = _learner(pool, usage, kind, request)
        for _ in range(_ATTEMPTS):
            state = store.state()
            if state.base != began.base:
                break
            groups = groups_at(store, state, store.refresh(state), kind)
            with threadpool_limits(1):
                companion = learner([found for found in groups.by_id.values() if found.pinned])
            with suppress(Outdated):
                return _put_in_force(store, pool, kind, companion, state, groups.lexicon, watch)
    raise Conflict(f"the project kept changing while the {kind} were being learned; run the command again")
