"""`show`."""

from typing import Annotated

import typer

from api.cli.common import Home


def show(word: Annotated[str, typer.Argument(metavar="WORD")], home: Home = None) -> None:
    """A word's concepts, with their relations and candidates."""
