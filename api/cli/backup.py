"""`backup` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from api.cli.common import Home, project, settings_for


def backup(file: Annotated[Path, typer.Argument(metavar="FILE")], home: Home = None) -> None:
    """Copy the whole project into one file. The service may be running: its writes wait."""
    from graph.backup import back_up
    from graph.progress import say

    with project(home) as store:
        totals = back_up(store, file)
    say(f"Saved {totals.nodes:,} nodes and {totals.edges:,} edges in {file}.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", exists=True, dir_okay=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Delete the project that is there.")] = False,
    home: Home = None,
) -> None:
    """Make a project from a backup."""
    from graph import backup
    from graph.progress import say

    header = backup.restore(settings_for(home), file, replace=replace)
    say(f"Restored the project as it was at {header.made}.")
