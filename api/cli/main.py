"""The list of commands, and the one place where a failure becomes a message and an exit status."""

import os
import signal
import sys
from typing import Annotated

import typer

from api.cli import (
    backup,
    common,
    db,
    documents,
    evaluate,
    export,
    jobs,
    learn,
    project,
    serve,
    show,
    token,
    usage,
    vocabulary,
)
from graph.errors import WordgraftError

app = typer.Typer(
    help="Grow a wordnet or a thesaurus from text.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(version("wordgraft"))
        raise typer.Exit


@app.callback()
def _options(
    home: common.Home = None,
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    common.leading_home[:] = [home] if home else []


for command in (
    project.init,
    documents.add,
    documents.remove,
    learn.learn,
    project.status,
    project.check,
    backup.backup,
    backup.restore,
    show.show,
    serve.serve,
    serve.demo,
    export.export,
):
    app.command()(command)

app.add_typer(learn.model_app, name="model")
app.add_typer(db.app, name="db")
app.add_typer(jobs.app, name="jobs")
app.add_typer(export.decisions_app, name="decisions")
app.add_typer(vocabulary.app, name="vocabulary")
app.add_typer(token.app, name="token")
app.add_typer(usage.terms_app, name="terms")
app.add_typer(usage.frames_app, name="frames")
app.add_typer(evaluate.app, name="evaluate")
evaluate.app.command("terms")(usage.evaluate_terms)
evaluate.app.command("frames")(usage.evaluate_frames)


def main() -> None:
    # Leaving through `finally` blocks releases the database and records the job as interrupted.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        app()
    except WordgraftError as error:
        sys.exit(f"Error: {error}")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except OSError as error:
        sys.exit(f"Error: {error.filename}: {error.strerror}" if error.filename else f"Error: {error}")
