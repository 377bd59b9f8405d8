"""`serve` and `demo`."""

from typing import TYPE_CHECKING, Annotated

import typer

from api.cli.common import Home, project, settings_for
from api.cli.project import DEFAULT_WORDNET

if TYPE_CHECKING:
    from socket import socket

    from graph.store import Store

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8000
DEMO_TOKEN = "demo"

Port = Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 takes a free one.")]


def _serve(store: "Store", listener: "socket", farewell: str, *, log_requests: bool) -> None:
    import gc

    from api.service.app import create_app
    from api.service.logs import log_as_json
    from api.service.server import address_of, server_for
    from api.service.warming import warm_up
    from graph.progress import progress, say

    with progress("Loading the vocabulary"):
        app = create_app(store)
    gc.freeze()  # The vocabulary is millions of objects, and a full collection would stall requests to walk them.
    log_as_json(requests=log_requests)
    warm_up(app.state.runtime)
    address = address_of(listener)
    say(f"The workbench is at {address}/ and GraphQL at {address}/graphql. Ctrl-C stops the server.")
    say(farewell)
    server_for(app).run([listener])


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="The address; 0.0.0.0 lets other machines in.")] = LOOPBACK,
    port: Port = DEFAULT_PORT,
    home: Home = None,
) -> None:
    """Serve GraphQL at /graphql, the workbench at / and health at /healthz."""
    from api.service.server import listen

    with listen(host, port) as listener, project(home) as store:
        hint = "To get in: wordgraft token create NAME --role curator"
        _serve(store, listener, hint, log_requests=True)


def _initialise_demo(store: "Store") -> None:
    from graph.errors import Unavailable
    from graph.progress import say
    from graph.vocabulary.wordnet import fallback_wordnet, read_wordnet
    from learner.pipelines.project import initialise

    try:
        vocabulary = read_wordnet(DEFAULT_WORDNET, store.settings)
    except Unavailable:
        say(f"{DEFAULT_WORDNET} could not be downloaded, so the demo takes Princeton WordNet 3.1 in its place.")
        vocabulary = read_wordnet(str(fallback_wordnet(store.settings)), store.settings)
    initialise(store, vocabulary)


def _fill_demo(store: "Store") -> None:
    """Each step is skipped once it is done, so a second run keeps all that was added and decided since."""
    from api.cli.jobs import run_here
    from graph.documents import count_documents, ids_in_source
    from graph.errors import Conflict
    from graph.jobs import list_jobs
    from learner.pipelines.jobs import AddRequest, Input
    from learner.pipelines.learning import LearnRequest
    from learner.sample import SAMPLE_NAME, SAMPLE_PATH

    if not store.is_initialised():
        _initialise_demo(store)
    elif count_documents(store.database) and not list(ids_in_source(store.database, SAMPLE_NAME)):
        raise Conflict("this project has documents of its own: give the demo another folder with --home")
    done = {job.kind for job in list_jobs(store.database, states=["done"], limit=1 << 30)}
    if "add" not in done or not count_documents(store.database):
        run_here(store, "add", AddRequest(inputs=[Input(path=str(SAMPLE_PATH), source=SAMPLE_NAME, name=SAMPLE_NAME)]))
    if "learn" not in done:
        run_here(store, "learn", LearnRequest())


def demo(port: Port = DEFAULT_PORT, home: Home = None) -> None:
    """Make a project from WordNet and a small sample encyclopedia, learn from it, and serve it."""
    from contextlib import suppress

    from api.service.server import address_of, listen
    from api.web import sign_in_link
    from graph.errors import NotFound
    from graph.store import open_store
    from graph.tokens import create_token, revoke_token

    listen(LOOPBACK, port).close()  # A busy port is told now, but no client is kept waiting through the slow steps.
    with open_store(settings_for(home)) as store:
        _fill_demo(store)
        with listen(LOOPBACK, port) as listener:
            with suppress(NotFound):  # Only its hash is kept, so the last run's token cannot be shown again.
                revoke_token(store, DEMO_TOKEN)
            secret = create_token(store, DEMO_TOKEN, "admin")
            welcome = f"Token: {secret}\nSign in: {sign_in_link(address_of(listener), secret)}"
            _serve(store, listener, welcome, log_requests=False)
