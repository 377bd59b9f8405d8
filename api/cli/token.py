"""`token`."""

from enum import StrEnum
from typing import Annotated

import typer

from api.cli.common import AsJson, Home, print_json, project

app = typer.Typer(help="Create, list and revoke access tokens.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="NAME", help="Who or what holds it. Decisions carry this name.")]


class RoleName(StrEnum):
    reader = "reader"
    curator = "curator"
    admin = "admin"


@app.command()
def create(
    name: Name,
    role: Annotated[RoleName, typer.Option(help="What it may do.")] = RoleName.reader,
    vocabulary_only: Annotated[
        bool, typer.Option("--vocabulary-only", help="Limit a reader to the trusted vocabulary, with no document text.")
    ] = False,
    home: Home = None,
) -> None:
    """Print a new token. It is stored as a hash, so it cannot be shown again."""
    from graph.tokens import create_token

    with project(home) as store:
        typer.echo(create_token(store, name, role.value, vocabulary_only=vocabulary_only))


@app.command("list")
def list_(as_json: AsJson = False, home: Home = None) -> None:
    """The tokens' names and roles."""
    from graph.tokens import list_tokens

    with project(home) as store:
        tokens = list_tokens(store.database)
    if as_json:
        shown = ("name", "role", "vocabulary_only", "created", "revoked")
        print_json([{field: getattr(token, field) for field in shown} for token in tokens])
        return
    for token in tokens:
        role = token.role + (" (vocabulary only)" if token.vocabulary_only else "")
        typer.echo(f"{token.name}\t{role}\tcreated {token.created[:10]}" + ("\trevoked" if token.revoked else ""))


@app.command()
def revoke(name: Name, home: Home = None) -> None:
    """Stop a token from working, on running servers too."""
    from graph.tokens import revoke_token

    with project(home) as store:
        revoke_token(store, name)
