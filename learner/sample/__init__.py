"""The sample encyclopedia that `wordgraft demo` learns from. It was written for this project by a language model."""

from pathlib import Path

SAMPLE_PATH = Path(__file__).with_name("encyclopedia.wiki")
# Passed to `read` as `name`, it keeps the folder in which the package is installed out of the documents' ids.
SAMPLE_NAME = "sample.wiki"
