"""Finding the spaCy model and the encoder, and fetching them on first use."""

import importlib.util
import re
from pathlib import Path

from graph.downloads import conda_package
from graph.errors import BadInput, Unavailable
from graph.progress import progress
from graph.settings import Settings
from learner.language.encoder import TOKENIZER_FILE, WEIGHTS_FILE

_SPACY_MODEL_NAME = re.compile(r"[a-z]{2,3}_[a-z0-9_]+")


def default_spacy_model(language: str) -> str:
    code = language.split("-")[0].lower()
    return f"{code}_core_{'web' if code in ('en', 'zh') else 'news'}_sm"


def spacy_model_folder(settings: Settings, model: str) -> Path:
    """`model` is a folder, the name of an installed model, or that of one to fetch."""
    if Path(model).is_dir():
        root = Path(model)
    elif not _SPACY_MODEL_NAME.fullmatch(model):
        raise BadInput(f"the spaCy model {model!r} is neither a folder nor a name such as en_core_web_sm")
    elif (installed := importlib.util.find_spec(model)) and installed.origin:
        root = Path(installed.origin).parent
    else:
        root = conda_package(settings, f"spacy-model-{model}", "3.8.*")
    config = min(root.rglob("config.cfg"), key=lambda path: (len(path.parts), path), default=None)
    if config is None:
        raise BadInput(f"{root} holds no spaCy model: it has no config.cfg")
    return config.parent.resolve()


def encoder_folder(settings: Settings) -> Path:
    files = (TOKENIZER_FILE, WEIGHTS_FILE)
    given = Path(settings.encoder)
    folder = given if given.is_dir() else settings.cache / "encoders" / settings.encoder.replace("/", "--")
    missing = [name for name in files if not (folder / name).is_file()]
    if missing and folder == given:
        raise BadInput(f"the encoder's folder {folder} lacks {' and '.join(missing)}")
    for name in missing:
        from huggingface_hub import hf_hub_download

        try:
            with progress(f"Fetching the encoder's {name}"):
                hf_hub_download(settings.encoder, name, local_dir=folder)
        except Exception as error:  # The hub's client raises many unrelated types for being offline.
            raise Unavailable(
                f"could not fetch {name} of {settings.encoder} from Hugging Face ({error}). "
                f"Without a connection, put that file at {folder / name}."
            ) from error
    return folder.resolve()
