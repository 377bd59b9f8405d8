"""`vocabulary update`."""

from typing import Annotated

import typer

from api.cli.common import AsJson, Home, author, print_json, project

app = typer.Typer(help="Look after the base vocabulary.", no_args_is_help=True)


@app.command()
def update(
    file: Annotated[str, typer.Argument(help="A wordnet or a thesaurus, in any form that `init` takes.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Go on even if it has almost none of the concepts.")] = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Move to a newer wordnet or thesaurus. Decisions follow their concepts; those that cannot are listed."""
    from graph.progress import say
    from learner.pipelines.vocabulary_update import read_newer, update_vocabulary

    with project(home) as store:
        report = update_vocabulary(store, read_newer(store, file), author=author(), dry_run=dry_run, force=force)
    if as_json:
        print_json(report)
    elif not report.changed:
        typer.echo("\n  ".join(["The project has this vocabulary.", *report.lost_earlier]))
    else:
        typer.echo(
            f"Concepts: {report.concepts_kept:,} kept, {report.concepts_added:,} added, "
            f"{report.concepts_dropped:,} dropped"
        )
        typer.echo(f"Decisions: {report.followed:,} kept, {len(report.lost):,} could not follow")
        for lost in report.lost:
            typer.echo(f"  {lost.what} [{lost.key}]: {lost.why}")
    if dry_run:
        say("This was a dry run: nothing was changed.")
