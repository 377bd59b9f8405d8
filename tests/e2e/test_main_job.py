"""The installed command, from an empty database to a reviewed relation over GraphQL."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from learner.sample import SAMPLE_PATH
from tests.support import TINY_WORDNET

COMMAND = Path(sys.executable).with_name("wordgraft")
VISEU = "new:Viseu|instance_hypernym|tiny-city-n"


@pytest.fixture
def run(empty_store):
    def run(*arguments, status=0, **environment):
        command = [COMMAND, *arguments, "--home", empty_store.settings.home]
        done = subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run


@contextmanager
def served(home, token):
    with subprocess.Popen(
        [COMMAND, "serve", "--port", "0", "--home", home], stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            address = next(found[0] for line in server.stderr if (found := re.search(r"http://\S+/graphql", line)))

            def ask(query):
                headers = {"Authorization": f"Bearer {token}"}
                answer = httpx.post(address, json={"query": query}, headers=headers, timeout=60).json()
                assert "errors" not in answer
                return answer["data"]

            yield ask
        finally:
            server.terminate()


def test_the_main_job(run, settings, tmp_path):
    entries = tmp_path / "my entries.jsonl"
    entries.write_text(json.dumps({"title": "Viseu", "text": "Viseu is a city in Portugal."}))
    run("init", "--wordnet", TINY_WORDNET)
    run("add", SAMPLE_PATH, entries)
    run("learn")
    exported = {line["id"]: line for line in map(json.loads, run("export", "relations").stdout.splitlines())}
    assert exported[VISEU]["status"] == "candidate"

    with served(settings.home, run("token", "create", "tester", "--role", "curator").stdout.strip()) as ask:
        proposed = ask(f'{{ relation(id: "{VISEU}") {{ evidence {{ nodes {{ sentence pattern {{ text }} }} }} }} }}')
        [evidence] = proposed["relation"]["evidence"]["nodes"]
        assert evidence["sentence"] == "Viseu is a city in Portugal."
        assert evidence["pattern"]["text"]

        plain = '{ concepts(lemma: "Viseu") { ancestors { id } } }'
        assert ask(plain) == {"concepts": []}
        ask(f'mutation {{ accept(ids: ["{VISEU}"]) {{ status }} }}')
        assert ask(plain)["concepts"][0]["ancestors"][0] == {"id": "tiny-city-n"}

        document = '{id: "tavira", title: "Tavira", text: "Tavira is a city in Portugal."}'
        change = ask(f"mutation {{ upsertDocument(input: {document}) {{ added {{ id }} }} }}")
        assert {"id": "new:Tavira|instance_hypernym|tiny-city-n"} in change["upsertDocument"]["added"]
        run("remove", "Viseu")
        assert ask(f'{{ relation(id: "{VISEU}") {{ status supported }} }}') == {
            "relation": {"status": "ACCEPTED", "supported": False}
        }
    run("check")


def test_mistakes_get_one_clear_message_and_lose_nothing(run, store, tmp_path):
    broken = tmp_path / "broken.jsonl"
    broken.write_text('{"text": "Kept."}\n{"text": \n')
    complaints = run("add", broken, tmp_path / "absent.txt", status=1).stderr
    assert "broken.jsonl, line 2" in complaints and "absent.txt" in complaints
    assert "already a project" in run("init", "--wordnet", TINY_WORDNET, status=1).stderr
    assert "127.0.0.1:1" in run("status", status=1, NEO4J_URI="bolt://127.0.0.1:1").stderr
    assert json.loads(run("status", "--json").stdout)["documents"] == 1
