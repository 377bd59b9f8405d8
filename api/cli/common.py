"""What every command shares. It stays light, so that `--help` is quick."""

import getpass
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from graph.settings import Settings
    from graph.store import Store

Home = Annotated[
    Path | None,
    typer.Option("--home", metavar="DIR", help="The project folder. Default: WORDGRAFT_HOME, or ./.wordgraft."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

# `--home` may also stand before the command's name.
leading_home: list[Path] = []


def settings_for(home: Path | None) -> "Settings":
    from pydantic import ValidationError

    from graph.errors import BadInput
    from graph.settings import Settings

    home = home or next(iter(leading_home), None)
    try:
        return Settings() if home is None else Settings(home=home)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"the setting WORDGRAFT_{str(first['loc'][0]).upper()} is wrong: {first['msg']}") from error


@contextmanager
def project(home: Path | None) -> Iterator["Store"]:
    """The store of a project that exists. A mistyped folder is refused before a database is made in it."""
    from graph.errors import NotFound
    from graph.store import open_store

    settings = settings_for(home)
    if not settings.neo4j_uri and not settings.home.is_dir():
        raise NotFound(f"there is no project in {settings.home}: run `wordgraft init`, or name the folder with --home")
    with open_store(settings) as store:
        store.state()
        yield store


def author() -> str:
    """Who the log names for what is done from the command line."""
    try:
        return f"{getpass.getuser()} (command line)"
    except (KeyError, OSError):  # A container's user may have no name.
        return "command line"


def print_json(value: object) -> None:
    import msgspec

    typer.echo(msgspec.json.format(msgspec.json.encode(value)).decode())
