import pytest

from graph.lexicon.snapshot import write_snapshot
from learner.language.models import spacy_model_folder
from learner.pool import Pool
from learner.toolkit import ToolkitPaths


@pytest.fixture(scope="session")
def pool_on(settings, tmp_path_factory):
    def make(vocabulary, language="en", model="en_core_web_sm"):
        folder = tmp_path_factory.mktemp("statements")
        write_snapshot(vocabulary, folder / "base")
        paths = ToolkitPaths(
            language=language,
            base_snapshot=folder / "base",
            spacy_model=spacy_model_folder(settings, model),
            encoder=folder,
            analyses=folder / "analyses.sqlite",
            shared_cache=folder,
        )
        return Pool(paths, 0)

    return make


@pytest.fixture(scope="session")
def tiny_pool(pool_on, tiny_wordnet):
    return pool_on(tiny_wordnet)
