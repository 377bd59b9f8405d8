import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from typer.testing import CliRunner

from api.cli.main import app
from graph.curation.relations import decide
from graph.errors import Conflict, NotFound, Unavailable
from tests.serving import Client


def run(store, *arguments):
    return CliRunner().invoke(app, [*arguments, "--home", str(store.settings.home)], catch_exceptions=False).stdout


@contextmanager
def demo(store):
    command = [Path(sys.executable).with_name("wordgraft"), "demo", "--port", "0", "--home", store.settings.home]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = ""
            while not (link := re.search(r"(http://127\.0\.0\.1:\d+)/\S+#token=(\S+)\n", said)):
                line = process.stderr.readline()
                assert line, said
                said += line
            yield Client(link[1], link[2]), said
        finally:
            process.terminate()
            assert "Traceback" not in process.stderr.read()


def test_the_demo_learns_serves_and_can_be_run_again(store):
    with demo(store) as (first, said):
        assert "is now in force" in said
        [best] = first("{ candidates(first: 1) { nodes { id evidence { nodes { sentence } } } } }")["nodes"]
        assert best["evidence"]["nodes"]
        first("mutation($id: ID!) { reject(ids: [$id]) { id } }", id=best["id"])
    with demo(store) as (again, said):
        assert "Documents:" not in said
        assert again("query($id: ID!) { relation(id: $id) { status } }", id=best["id"]) == {"status": "REJECTED"}


def test_the_demo_leaves_a_real_project_alone(filled):
    with pytest.raises(Conflict, match="documents of its own"):
        run(filled.store, "demo", "--port", "0")


def test_a_busy_port(empty_store):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for command in ("serve", "demo"):
            with pytest.raises(Unavailable, match=r"is in use.*--port"):
                run(empty_store, command, "--port", str(taken.getsockname()[1]))


def test_show(filled):
    filled.do(decide, ["new:Beagle|hypernym|tiny-dog-n"], "accepted")
    filled.entry("Faro", "Faro\x1b[2J is a city.")
    dog = run(filled.store, "show", "dogs")
    assert "  hyponym: beagle (accepted), poodle\n" in dog
    assert '  candidate 0.50  hyponym: cat\n      "cat seems a dog." (more)\n' in dog
    assert run(filled.store, "show", "porto").startswith("Porto (n, instance, proposed)  new:Porto\n  Porto is a city.")
    assert "\x1b" not in run(filled.store, "show", "new:Faro")
    with pytest.raises(NotFound, match="did you mean bicycle"):
        run(filled.store, "show", "bicylce")
