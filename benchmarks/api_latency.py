"""Time the main GraphQL operations on a running server, one request at a time.

    WORDGRAFT_TOKEN=... python benchmarks/api_latency.py http://127.0.0.1:8000 [--repeats 50]

The token is a curator's. Words are drawn from the project's own candidates. `upsertDocument` is timed on copies of
the project's documents, cut to 300 words. The copies are removed again, but the change feed keeps a record of them.
"""

import argparse
import os
import random
import statistics
import time
from collections.abc import Iterable
from typing import Any

import httpx

EDGES = "relations(first: 10) { nodes { type object { id lemmas %s } } }"
BY_WORD = {
    "A lemma, two deep": "concepts(lemma: $word) { id lemmas definition " + EDGES % (EDGES % "") + " }",
    "Ancestors": "concepts(lemma: $word) { id ancestors { id lemmas } }",
    "suggest": "suggest(prefix: $word) { id }",
    "search": "search(text: $word, first: 10) { nodes { id } }",
    "expand": "expand(text: $word) { expansions { lemma weight } }",
}
QUEUE = """query($filter: CandidateFilter) { candidates(filter: $filter, first: 25) { %s nodes {
  id confidence subject { lemmas } object { lemmas } evidence(first: 3) { nodes { sentence document { id } } } } } }"""
SURVEY = """{
  candidates(first: 1000) { totalCount nodes { object { label pathToRoot { id } } } }
  documents(first: 200) { nodes { title text } }  sources { name }  patterns(first: 1) { nodes { id } }
}"""
UPSERT = "mutation($input: DocumentInput!) { upsertDocument(input: $input) { added { id } } }"
REMOVE = "mutation($id: ID!) { removeDocument(id: $id) { changed } }"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("address")
    parser.add_argument("--repeats", type=int, default=50)
    options, choose = parser.parse_args(), random.Random(0)
    headers = {"Authorization": f"Bearer {os.environ['WORDGRAFT_TOKEN']}"}
    client = httpx.Client(base_url=options.address, headers=headers, timeout=120, trust_env=False)

    def ask(query: str, **variables: Any) -> Any:
        answer = client.post("/graphql", json={"query": query, "variables": variables}).json()
        if "errors" in answer:
            raise SystemExit(answer["errors"][0]["message"])
        return answer["data"]

    def report(name: str, query: str, calls: Iterable[dict[str, Any]]) -> None:
        times = []
        for variables in calls:
            began = time.perf_counter()
            ask(query, **variables)
            times.append(1000 * (time.perf_counter() - began))
        print(f"| {name} | {times[0]:.1f} | {statistics.median(times):.1f} |")

    found = ask(SURVEY)
    parents = [node["object"] for node in found["candidates"]["nodes"]]
    print(f"{found['candidates']['totalCount']:,} candidates\n\n| Request | First, ms | Median, ms |\n|---|---|---|")
    words = [{"word": parent["label"]} for parent in choose.choices(parents, k=options.repeats)]
    for name, fields in BY_WORD.items():
        report(name, f"query($word: String!) {{ {fields} }}", words)
    report("25 candidates with evidence", QUEUE % "", [{}] * options.repeats)
    filters = {
        "type": "holo_member",
        "subtree": next(parent["pathToRoot"][-1]["id"] for parent in parents if parent["pathToRoot"]),
        "source": found["sources"][0]["name"],
        "pattern": found["patterns"]["nodes"][0]["id"],
        "instance": False,
        "missingLink": True,
        "minSupport": 3,
    }
    for name, value in filters.items():
        report(f"The same by `{name}`, counted", QUEUE % "totalCount", [{"filter": {name: value}}] * 5)
    report("Groups by parent", "{ candidateGroups(by: PARENT, first: 25) { nodes { count } } }", [{}] * 5)
    longest = sorted(found["documents"]["nodes"], key=lambda one: -len(one["text"]))[: options.repeats]
    # Another title and a changed space in each sentence keep the analysis cache from answering.
    copies = [
        {
            "id": f"latency/{number}",
            "title": f"{one['title']} (copy)",
            "text": " ".join(one["text"].split(" ")[:300]).replace(".", " ."),
        }
        for number, one in enumerate(longest)
    ]
    report("`upsertDocument`", UPSERT, [{"input": copy} for copy in copies])
    report("`removeDocument`", REMOVE, [{"id": copy["id"]} for copy in copies])


if __name__ == "__main__":
    main()
