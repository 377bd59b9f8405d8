"""How soon the review queue opens, and a key shows the next card: `python -m benchmarks.workbench WORDNET FOLDER`.

FOLDER becomes a scratch project, which is kept for the next run. Its candidates are made up and go through the real
writer: new concepts named with the wordnet's own words, three in ten of them under one parent. Times are taken inside
headless Chromium, up to the frame after the card is drawn, against `wordgraft serve` on this machine.
"""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import httpx
import typer
from playwright.sync_api import Browser, Page, sync_playwright

from api.service.server import listen
from graph.records.documents import Document
from graph.records.names import name_key
from graph.records.proposals import Argument, Extraction, Match
from graph.settings import Settings
from graph.statistics import statistics as project_statistics
from graph.store import Store, open_store
from graph.tokens import create_token
from graph.vocabulary.wordnet import read_wordnet
from graph.writer.documents import Reading, prepare, write_documents
from learner.pipelines.project import initialise
from tests.e2e.workbench.support import LAPTOP, launch_chromium

CLAIMS_PER_DOCUMENT, DOCUMENTS_PER_WRITE = 20, 100
OPENINGS, KEYSTROKES, SECONDS_BETWEEN_KEYS = 7, 200, 0.25

# Records when each card is first painted, counted from the key before it or from the start of the navigation.
_STOPWATCH = """
window.times = [];
let [since, shown] = [0, null];
addEventListener("keydown", (event) => (since = event.timeStamp), true);
new MutationObserver(() => {
  const card = document.querySelector("article")?.dataset.relation;
  if (!card || card === shown) return;
  shown = card;
  const start = since;
  requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - start)));
}).observe(document, { childList: true, subtree: true });
"""


def made_up(number: int, parents: list[tuple[str, str]], patterns: list[str]) -> Reading:
    chance, text, matches = random.Random(number), "", []
    for _ in range(CLAIMS_PER_DOCUMENT):
        name = " ".join(word for _, word in chance.sample(parents, 2)).title()
        parent, word = parents[0] if chance.random() < 0.3 else chance.choice(parents)
        start, lead = len(text), f"{name} is a "
        text += f"{lead}{word} that the benchmark made up, in a sentence of about the usual length. "
        subject = Argument(key=name_key(name), label=name, instance=True, start=start, end=start + len(name))
        target = Argument(concept=parent, start=start + len(lead), end=start + len(lead) + len(word))
        found = {"method": "pattern", "pattern": chance.choice(patterns), "score": chance.uniform(0.2, 0.99)}
        matches.append(Match(subject=subject, type="hypernym", object=target, start=start, end=len(text) - 1, **found))
    return prepare(Document(id=f"made-up/{number}", text=text), Extraction(matches=tuple(matches)))


def fill(store: Store, candidates: int) -> int:
    state = store.state()
    concepts = store.refresh(state).base.vocabulary.concepts
    parents = [(found.id, found.label) for found in concepts if found.pos == "n" and not found.instance]
    patterns = [pattern.id for pattern in store.model(state.model).patterns]
    while (counts := project_statistics(store)).relations["candidate"] < candidates:
        readings = [made_up(counts.documents + at, parents, patterns) for at in range(DOCUMENTS_PER_WRITE)]
        store.write(partial(write_documents, readings=readings, source="benchmark", read_under=store.state()))
    return counts.relations["candidate"]


@contextmanager
def served(home: Path) -> Iterator[str]:
    with listen("127.0.0.1", 0) as free:
        port = free.getsockname()[1]
    command = [Path(sys.executable).with_name("wordgraft"), "serve", "--home", home, "--port", str(port)]
    with (home / "serve.log").open("w") as log, subprocess.Popen(command, stdout=log, stderr=log) as server:
        try:
            with httpx.Client(transport=httpx.HTTPTransport(retries=10), timeout=300) as patient:
                patient.get(f"http://127.0.0.1:{port}/readyz").raise_for_status()
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def painted(page: Page, cards: int) -> float:
    while len(times := page.evaluate("times")) < cards:
        page.wait_for_timeout(50)
    return times[cards - 1]


def opened(browser: Browser, url: str, token: str, path: str) -> Page:
    """With an empty cache."""
    page = browser.new_page(base_url=url, viewport=LAPTOP)
    page.request.post("/session", headers={"Authorization": f"Bearer {token}"})
    page.add_init_script(_STOPWATCH)
    page.goto(path, wait_until="commit")
    page.locator("article").wait_for()
    return page


def report(what: str, times: list[float]) -> None:
    usual, high = statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"{what}, in ms: median {usual:.0f}, 95% {high:.0f}, worst {max(times):.0f}, first {times[0]:.0f}")


def measure(browser: Browser, url: str, token: str) -> None:
    for what, path in {
        "": "/",
        ", most to learn from": "/?order=uncertainty",
        ", filtered": "/?concepts=new&max=60",
    }.items():
        times = []
        for _ in range(OPENINGS):
            with (page := opened(browser, url, token, path)).context:
                times.append(painted(page, 1))
                page.wait_for_load_state("networkidle")
        report(f"Opening the queue{what}", times)

    page, times = opened(browser, url, token, "/"), []
    painted(page, 1)
    for stroke in range(KEYSTROKES):
        time.sleep(SECONDS_BETWEEN_KEYS)
        page.keyboard.press("aars"[stroke % 4])
        times.append(painted(page, stroke + 2))
    report(f"A key, every {SECONDS_BETWEEN_KEYS} s, to the next card", times)
    page.get_by_text("Saving…").wait_for(state="hidden", timeout=300_000)
    print(f"Decisions that were not saved: {page.locator('#unsaved li').count()}")


def main(wordnet: str, folder: Path, candidates: Annotated[int, typer.Option(min=1000)] = 100_000) -> None:
    with open_store(settings := Settings(home=folder)) as store:
        if not store.is_initialised():
            initialise(store, read_wordnet(wordnet, settings))
        print(f"{fill(store, candidates):,} candidates", flush=True)
        token = create_token(store, f"benchmark {time.time_ns()}", "curator")
        with served(folder) as url, sync_playwright() as playwright:
            measure(launch_chromium(playwright), url, token)


if __name__ == "__main__":
    typer.run(main)
