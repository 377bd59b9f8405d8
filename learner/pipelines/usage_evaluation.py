"""`evaluate terms` and `evaluate frames`. Both learn afresh from the project's documents, and store nothing."""

from pathlib import Path
from typing import Any

from threadpoolctl import threadpool_limits

from graph.errors import BadInput
from graph.lexicon.base import Base
from graph.store import Store
from graph.vocabulary.thesaurus import read_thesaurus
from learner.evaluation import frames
from learner.evaluation.terms import is_mesh, read_mesh, score_clusters, thesaurus_of
from learner.frames.levels import FrameLearning
from learner.language.words import word_lists
from learner.pipelines.project import open_pool
from learner.pipelines.usage import DEFAULT_TOP, USAGE_METHODS, stored_usage
from learner.pipelines.watch import Watch
from learner.terms.clustering import TermClustering
from learner.usage.background import Background
from learner.usage.choice import choose_nouns


def evaluate_terms(store: Store, gold_path: Path | None, top: int | None = None) -> dict[str, Any]:
    """Without a path, against the project's thesauri, or else its wordnet.

    The method is kept from what it is scored against, and from every loaded thesaurus, which may be a copy of that.
    """
    state = store.state()
    with open_pool(store, state) as pool:
        base = pool.toolkit.base
        hidden = [source.id for source in base.vocabulary.sources if source.kind == "thesaurus"]
        if gold_path is None:
            hidden = hidden or [source.id for source in base.vocabulary.sources]
            gold = thesaurus_of(base, hidden)
        elif is_mesh(gold_path):
            gold = read_mesh(gold_path)
        else:
            gold = thesaurus_of(Base(read_thesaurus(gold_path, language=state.language)))
        usage = stored_usage(store, pool, Watch())
        with threadpool_limits(1):
            clustering = TermClustering(pool.toolkit, Background(base, hidden), usage, top or DEFAULT_TOP["terms"])
            return {method: score_clusters(clustering.grouping(method), gold) for method in USAGE_METHODS}


def evaluate_frames(store: Store, top: int | None = None) -> tuple[dict[str, Any], list[frames.Triple]]:
    """The report, and what the default method induces when it builds all the levels."""
    state = store.state()
    with open_pool(store, state) as pool, threadpool_limits(1):
        background, words = Background(pool.toolkit.base), word_lists(state.language)
        kept_out = stored_usage(store, pool, Watch(), frames.is_kept_out)
        usage = stored_usage(store, pool, Watch(), lambda document_id: not frames.is_kept_out(document_id))
        if not kept_out.slots or not usage.slots:
            raise BadInput("there are too few documents to keep a fifth of them out of learning: add more")
        learning = FrameLearning(pool.toolkit, background, usage, top or DEFAULT_TOP["frames"])
        groupings = {method: learning.grouping(method, unattended=True) for method in USAGE_METHODS}
    seen = frames.triples_in(usage, learning.nouns)
    later = frames.triples_in(kept_out, choose_nouns(kept_out, background, words, least_uses=1))
    report: dict[str, Any] = {"documents": {"learned_from": len(usage.documents), "kept_out": len(kept_out.documents)}}
    for method, grouping in groupings.items():
        report[method] = {
            name: frames.attestation(
                frames.inductions(grouping, seen, highest_level=level), learning.nouns.names, seen, later
            )
            for name, level in (("first_level", 1), ("all_levels", None))
        }
    return report, frames.inductions(groupings["default"], seen)
