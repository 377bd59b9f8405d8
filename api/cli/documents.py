"""`add` and `remove`."""

import os
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from api.cli.common import AsJson, Home, print_json, project
from api.cli.jobs import run_here

if TYPE_CHECKING:
    from graph.store import Store


class Kind(StrEnum):
    entry = "entry"
    text = "text"


def _spelled(path: Path) -> str:
    """One spelling for each path, so that `--sync` finds the source again from any folder.

    A symbolic link keeps its own name: it may lead to a pipe, or to another dump next month.
    """
    if str(path) == "-":
        return "-"
    return os.path.abspath(path) if path.is_symlink() else str(path.resolve())  # noqa: PTH100


def add_paths(
    store: "Store",
    paths: list[Path],
    *,
    source: str | None = None,
    kind: Kind | None = None,
    name: str | None = None,
    sync: bool = False,
    as_json: bool = False,
) -> None:
    from learner.pipelines.jobs import AddRequest, Input

    inputs = [Input(path=path, source=source or name or path, name=name) for path in map(_spelled, paths)]
    request = AddRequest(inputs=inputs, kind=kind.value if kind else None, sync=sync)
    run_here(store, "add", request, as_json=as_json)


def add(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files or folders, or - for standard input.")],
    sync: Annotated[bool, typer.Option("--sync", help="Also remove what is no longer in the source.")] = False,
    source: Annotated[
        str | None, typer.Option(metavar="NAME", help="The documents' source. Default: the path.")
    ] = None,
    kind: Annotated[
        Kind | None, typer.Option(help="Read every document as an entry about its title, or as text.")
    ] = None,
    name: Annotated[
        str | None, typer.Option(metavar="FILENAME", help="What to call standard input, which also tells its format.")
    ] = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Add or update documents, and extract with the active model."""
    from graph.errors import BadInput
    from learner.pipelines.edits import checked_source

    if source is not None:
        checked_source(source)
    if name is not None and len(paths) > 1:
        raise BadInput("--name can stand for only one input")
    with project(home) as store:
        add_paths(store, paths, source=source, kind=kind, name=name, sync=sync, as_json=as_json)


def remove(
    ids: Annotated[list[str], typer.Argument(metavar="ID...", help="Document ids. A file's id is its path.")],
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Remove documents, in every version, and retract what only they supported."""
    from graph.documents import labels_of
    from graph.progress import say
    from learner.pipelines import edits

    with project(home) as store:
        as_paths = {given: str(Path(given).resolve()) for given in ids}
        stored = labels_of(store.database, [*ids, *as_paths.values()])
        change = edits.remove(
            store, [path if given not in stored and path in stored else given for given, path in as_paths.items()]
        )
    if as_json:
        print_json(change)
    say(f"Documents: {len(change.documents_removed):,} removed.")
    say(f"Relations: {len(change.added):,} added, {len(change.retracted):,} retracted.")
