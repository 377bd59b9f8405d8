"""Kill the command, the service or Neo4j during `add` and `learn`, and compare the result with a clean run's.

    python -m benchmarks.faults [--kills 20] [--seed 0] [--wordnet X] [--corpus FILE]

Each round empties one scratch project, adds the corpus and learns. Every second kill waits for an open write
transaction. Only the script's own children and its project's Neo4j are killed. The exit status is 1 on any difference.
"""

import argparse
import itertools
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import requests
from neo4j import GraphDatabase
from neo4j.exceptions import DriverError, Neo4jError

from graph.server.managed import ManagedServer
from graph.server.process import RECORD, Launch, free_port, read_launch
from graph.server.startup import DATABASE, USER, read_password
from graph.settings import Settings
from learner.sample import SAMPLE_PATH

TINY_WORDNET = Path(__file__).parents[1] / "tests" / "data" / "tiny-wordnet.xml"
STEPS = ("add", "learn")
EXPORTS = ("relations", "entries", "patterns")
# Who does a round's work, and whom the kills hit.
ROUNDS = (("command", "command"), ("command", "neo4j"), ("service", "service"), ("service", "neo4j"))
PATIENCE_SECONDS = 900
# A job's heartbeat holds fewer locks than this.
WRITING = "SHOW TRANSACTIONS YIELD activeLockCount WHERE activeLockCount > 20 RETURN 1"


class Fault(Exception):
    pass


class Project:
    def __init__(self, folder: Path, corpus: Path) -> None:
        self.settings = Settings(home=folder / "home")
        self.corpus = corpus
        self.log = folder / "log"

    def spawn(self, *words: object, stdout: int | None = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
        command = [Path(sys.executable).with_name("wordgraft"), "--home", self.settings.home, *words]
        with self.log.open("ab") as log:
            return subprocess.Popen(list(map(str, command)), stdout=stdout, stderr=log)

    def run(self, *words: object) -> bytes:
        child = self.spawn(*words, stdout=subprocess.PIPE)
        output = child.communicate()[0]
        if child.returncode:
            raise Fault(f"{words[0]} failed: {output.decode()[:1000]}")
        return output

    def exports(self) -> dict[str, bytes]:
        self.run("check")
        return {name: self.run("export", name) for name in EXPORTS}

    def launch(self) -> Launch:
        launch = read_launch(self.settings.home / "neo4j" / RECORD)
        assert launch
        return launch

    def is_writing(self) -> bool:
        launch = self.launch()
        auth = (USER, read_password(Path(launch.folder)))
        with suppress(DriverError, Neo4jError), GraphDatabase.driver(launch.uri, auth=auth) as driver:
            return bool(driver.session(database=DATABASE).run(WRITING).data())
        return False


class Command:
    """Does a step on the command line. After a kill, the same command runs again."""

    def __init__(self, project: Project) -> None:
        self.project = project

    def begin(self, step: str) -> None:
        self.words = ("add", self.project.corpus, "--name", self.project.corpus.name) if step == "add" else (step,)
        self.process = self.project.spawn(*self.words)

    def is_done(self) -> bool:
        if self.process.poll():
            raise Fault(f"{self.words[0]} ended with status {self.process.returncode}")
        return self.process.returncode == 0

    def kill_and_restart(self) -> None:
        self.close()
        self.process = self.project.spawn(*self.words)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


class Service:
    """Does a step as a job. After a kill, a new service must take the job up by itself."""

    def __init__(self, project: Project) -> None:
        self.project = project
        token = project.run("token", "create", "faults", "--role", "admin").decode().strip()
        self.headers = {"Authorization": f"Bearer {token}"}
        self.port = free_port()
        self.process = project.spawn("serve", "--port", self.port)

    def _post(self, path: str, **body: Any) -> Any:
        url = f"http://127.0.0.1:{self.port}/{path}"
        return requests.post(url, headers=self.headers, timeout=PATIENCE_SECONDS, **body).json()

    def _ask(self, query: str) -> Any:
        """None while the service is starting, or cannot reach its database in time."""
        if self.process.poll() is not None:
            raise Fault(f"the service ended with status {self.process.returncode}")
        try:
            answer = self._post("graphql", json={"query": query})
        except requests.ConnectionError:
            return None
        errors = answer.get("errors", [])
        if any(error.get("extensions", {}).get("code") not in ("UNAVAILABLE", "LIMIT_EXCEEDED") for error in errors):
            raise Fault(f"the service answered {errors}")
        return None if errors else answer["data"]

    def begin(self, step: str) -> None:
        wait_for(lambda: self._ask("{ __typename }"))
        if step == "add":
            corpus = self.project.corpus
            self.job = self._post("upload", params={"name": corpus.name}, data=corpus.read_bytes())["job"]
        else:
            self.job = self._ask("mutation { learn { id } }")["learn"]["id"]

    def _state(self) -> str | None:
        answer = self._ask(f'{{ job(id: "{self.job}") {{ state error }} }}')
        if answer and answer["job"]["state"] in ("FAILED", "CANCELLED"):
            raise Fault(f"the job ended as {answer['job']}")
        return answer and answer["job"]["state"]

    def is_done(self) -> bool:
        return self._state() == "DONE"

    def kill_and_restart(self) -> None:
        self.close()
        self.process = self.project.spawn("serve", "--port", self.port)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise Fault("the work did not finish")
        time.sleep(0.5)


def strike(project: Project, worker: Command | Service, victim: str, delay: float, in_write: bool) -> bool | None:
    """Kill once, after `delay`. Returns whether a write was open, or None if the step finished first."""
    time.sleep(delay)
    while not worker.is_done():
        writing = project.is_writing()
        if writing or not in_write:
            if victim != "neo4j":
                worker.kill_and_restart()
                return writing
            if process := project.launch().process():
                process.kill()
                return writing
        time.sleep(0.1)
    return None


def play(project: Project, empty: Path, kills: int, seed: int) -> None:
    seconds = {}
    clean = Command(project)
    for step in STEPS:
        began = time.monotonic()
        clean.begin(step)
        wait_for(clean.is_done)
        seconds[step] = time.monotonic() - began
    expected = project.exports()
    if not all(expected.values()):
        raise Fault("a clean run exports nothing, so there is nothing to compare")
    print("Clean run:", ", ".join(f"{len(lines.splitlines())} {name}" for name, lines in expected.items()), flush=True)

    chance = random.Random(seed)
    landed: Counter[str] = Counter()
    in_writes = 0
    for doer, victim in itertools.cycle(ROUNDS):
        if landed.total() == kills:
            break
        project.run("restore", empty, "--replace")
        worker = Command(project) if doer == "command" else Service(project)
        try:
            for step in STEPS:
                worker.begin(step)
                for in_write in (False, True)[: kills - landed.total()]:
                    delay = chance.uniform(0, seconds[step] / 2)
                    writing = strike(project, worker, victim, delay, in_write)
                    if writing is not None:
                        landed[victim] += 1
                        in_writes += writing
                        moment = "in a write" if writing else "between writes"
                        print(f"{landed.total():3}. killed {victim} during the {doer}'s {step}, {moment}", flush=True)
                wait_for(worker.is_done)
        finally:
            worker.close()
        project.run("db", "start")  # Keeps a server that was started again.
        if different := [name for name, lines in project.exports().items() if lines != expected[name]]:
            raise Fault(f"these exports differ from the clean run's: {different}")
    print(f"{kills} kills {dict(landed)}, {in_writes} in a write: every round equals the clean run.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--wordnet", default=TINY_WORDNET)
    parser.add_argument("--corpus", type=Path, default=SAMPLE_PATH)
    given = parser.parse_args()
    os.environ.pop("NEO4J_URI", None)  # The rounds replace their project, so they must never find a user's.
    with tempfile.TemporaryDirectory() as scratch:
        project, empty = Project(Path(scratch), given.corpus), Path(scratch) / "empty.backup"
        try:
            project.run("db", "start")
            project.run("init", "--wordnet", given.wordnet)
            project.run("backup", empty)
            play(project, empty, given.kills, given.seed)
        except Fault as fault:
            told = [line for line in project.log.read_text().splitlines() if '"event":"request"' not in line]
            sys.exit("\n".join([*told[-40:], f"FAULT: {fault}"]))
        finally:
            ManagedServer(project.settings).stop()


if __name__ == "__main__":
    main()
