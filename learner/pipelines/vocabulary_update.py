"""Moving a project to a newer wordnet or thesaurus. After a kill at any point, the same call finishes the job."""

from functools import partial
from pathlib import Path

from msgspec import Struct

from graph.errors import BadInput
from graph.lexicon.base import Base
from graph.records.vocabulary import Vocabulary
from graph.store import Store
from graph.vocabulary.counterparts import Counterparts
from graph.vocabulary.storage import Packed
from graph.vocabulary.thesaurus import is_thesaurus, read_thesaurus
from graph.vocabulary.update import Following, Lost, logged_losses, switch, with_replaced
from graph.vocabulary.wordnet import read_wordnet
from graph.writer.generations import sweep
from learner.pipelines.learning import activate
from learner.pipelines.project import forgetting_removals

_LEAST_SHARE_KEPT = 0.1  # Below this, the file is most likely not an edition of the same vocabulary.


class Updated(Struct, frozen=True, kw_only=True):
    changed: bool  # False if the project had this vocabulary already.
    concepts_kept: int = 0
    concepts_dropped: int = 0
    concepts_added: int = 0
    followed: int = 0
    lost: list[Lost] = []
    lost_earlier: list[str] = []  # By the call that made the switch, which may have been killed before it could tell.


def read_newer(store: Store, source: str) -> Vocabulary:
    if is_thesaurus(Path(source)):
        return read_thesaurus(Path(source), language=store.state().language)
    return read_wordnet(source, store.settings)


def update_vocabulary(
    store: Store, newer: Vocabulary, *, author: str, dry_run: bool = False, force: bool = False
) -> Updated:
    state = store.state()
    old = store.refresh(state)
    packed = Packed(with_replaced(old.base.vocabulary, newer))
    if packed.digest == state.base:
        report = Updated(changed=False, lost_earlier=logged_losses(store.database, state.base))
    else:
        base = Base(packed.vocabulary)
        counterparts = Counterparts(old.base, base)
        kind = newer.sources[0].kind
        sources = {source.id for source in old.base.vocabulary.sources if source.kind == kind}
        became = [counterparts.of(concept) for concept in old.base.concepts.values() if concept.source in sources]
        kept = list(filter(None, became))
        following = Following(old, base, counterparts)
        if not dry_run:
            if following.lost and len(kept) < _LEAST_SHARE_KEPT * len(became) and not force:
                raise BadInput(
                    f"only {len(kept):,} of the {kind}'s {len(became):,} concepts are in this one, and "
                    f"{len(following.lost):,} decisions could not follow. If it is the right file, add --force."
                )
            packed.upload(store.database, [new for new in newer.concepts if new.id not in old.base.concepts])
            work = partial(switch, packed=packed, base=base, counterparts=counterparts, since=state)
            following = store.write(partial(work, model=store.model(state.model), author=author)) or following
        report = Updated(
            changed=True,
            concepts_kept=len(kept),
            concepts_dropped=len(became) - len(kept),
            concepts_added=len({new.id for new in newer.concepts}.difference(kept)),
            followed=following.followed,
            lost=following.lost,
        )
    if not dry_run:
        _finish(store, packed)
    return report


def _finish(store: Store, packed: Packed) -> None:
    """Dropped concepts keep their nodes until no relation leads to them."""
    packed.spread(store.database)
    state = store.state()
    if state.building_model == state.model:
        with forgetting_removals(store):
            activate(store, store.model(state.model), force=True)
    sweep(store)
    packed.drop_others(store.database)
    store.refresh()
