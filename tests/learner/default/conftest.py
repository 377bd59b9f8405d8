import pytest

from graph.lexicon.snapshot import write_snapshot
from learner import default
from learner.language.models import encoder_folder, spacy_model_folder
from learner.pool import Pool
from learner.toolkit import ToolkitPaths


@pytest.fixture(scope="session")
def pool_on(settings, tmp_path_factory):
    cache = tmp_path_factory.mktemp("shared")

    def make(vocabulary, shared_cache=cache):
        folder = tmp_path_factory.mktemp("default")
        write_snapshot(vocabulary, folder / "base")
        paths = ToolkitPaths(
            language="en",
            base_snapshot=folder / "base",
            spacy_model=spacy_model_folder(settings, "en_core_web_sm"),
            encoder=encoder_folder(settings),
            analyses=folder / "analyses.sqlite",
            shared_cache=shared_cache,
        )
        pool = Pool(paths, 0)
        default.prepare(pool)
        return pool

    return make


@pytest.fixture(scope="session")
def pool(pool_on, tiny_wordnet):
    return pool_on(tiny_wordnet)


@pytest.fixture(scope="session")
def extract(pool):
    return default.extractor(pool.toolkit, default.starter_model())
