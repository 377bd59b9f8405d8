"""`learn` and `model`."""

from pathlib import Path
from typing import Annotated

import typer

from api.cli.common import AsJson, Home, project
from api.cli.jobs import run_here

model_app = typer.Typer(help="Go back to the previous model.", no_args_is_help=True)


def learn(
    method: Annotated[str, typer.Option(help="default, or paper for the published method.")] = "default",
    threshold: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="The greatest edit distance at which patterns are merged.")
    ] = None,
    examples: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A table of subject, relation and object, to teach relations of your own."),
    ] = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Learn a model from the documents and the decisions, apply it to every document, and switch to it."""
    from learner.methods import method_named
    from learner.pipelines.learning import LearnRequest, read_examples

    method_named(method)
    request = LearnRequest(method=method, threshold=threshold, examples=read_examples(examples) if examples else ())
    with project(home) as store:
        run_here(store, "learn", request, as_json=as_json)


@model_app.command()
def restore(as_json: AsJson = False, home: Home = None) -> None:
    """Put the previous model in force again, on the documents as they are now."""
    from learner.pipelines.jobs import RestoreRequest
    from learner.pipelines.learning import previous_model

    with project(home) as store:
        run_here(store, "restore_model", RestoreRequest(previous_model(store)), as_json=as_json)
