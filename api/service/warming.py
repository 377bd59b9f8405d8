"""Loading, in the background, what the first edit and the first search would otherwise wait for."""

import gc
import logging

from api.service.runtime import Runtime
from graph.lexicon.spelling import complete
from graph.records.documents import Document
from learner.expansion import stop_words
from learner.pipelines.edits import try_out

_SAMPLE = Document(id="sample", kind="entry", title="Oboe", text="An oboe is a wind instrument that is part of a band.")

log = logging.getLogger(__name__)


def warm_up(runtime: Runtime) -> None:
    def load() -> None:
        try:
            complete(runtime.view.lexicon, "a", None, 1)
            stop_words(runtime.view.state.language)
            try_out(runtime.store, _SAMPLE)
        except Exception:  # Reads need none of it, and an edit will meet the same failure and report it.
            log.warning("cannot load the language models", exc_info=True)
        gc.freeze()

    runtime.analysers.submit(load)
