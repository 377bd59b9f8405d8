"""`db`."""

from pathlib import Path
from typing import TYPE_CHECKING

import typer

from api.cli.common import Home, settings_for

if TYPE_CHECKING:
    from graph.settings import Settings

app = typer.Typer(help="Keep the managed Neo4j server up between commands.", no_args_is_help=True)


def _managed(home: Path | None) -> "Settings":
    from graph.errors import BadInput

    settings = settings_for(home)
    if settings.neo4j_uri:
        raise BadInput("NEO4J_URI selects an outside server, which Wordgraft neither starts nor stops")
    return settings


@app.command()
def start(home: Home = None) -> None:
    """Start the server and leave it running. Prints how to connect, for Neo4j Browser."""
    from graph.server.managed import ManagedServer
    from graph.server.startup import PASSWORD_FILE, USER

    server = ManagedServer(_managed(home))
    launch = server.keep()
    typer.echo(f"Address   {launch.uri}\nUser      {USER}\nPassword  in {server.folder / PASSWORD_FILE}")


@app.command()
def stop(home: Home = None) -> None:
    """Stop the server, or name the commands that still use it."""
    from graph.progress import say
    from graph.server.managed import ManagedServer

    say("The server has stopped." if ManagedServer(_managed(home)).stop() else "The server is not running.")
