from graph.queries import documents


def nested(times, first=""):
    return (
        '{ concept(id: "tiny-dog-n") {'
        + f"relations{first} {{ nodes {{ object {{" * times
        + "id"
        + "}}}" * times
        + "}}"
    )


def test_hostile_queries_are_refused_before_they_run(curator):
    doubling = "".join(f"fragment f{n} on Concept {{ ...f{n + 1} ...f{n + 1} }}" for n in range(40))
    chained = "".join(f"fragment f{n} on Concept {{ ...f{n + 1} }}" for n in range(3000))
    eleven = " ".join(f"a{n}: id" for n in range(11))
    spread = " ".join(f"c{n}: parents {{ ...many }}" for n in range(10))
    dog = '{{ concept(id: "tiny-dog-n") {{ {} }} }}'.format
    cases = [
        (dog("parents {" * 20 + "id" + "}" * 20), "LIMIT_EXCEEDED", "depth"),
        (dog("parents {" * 5000 + "id" + "}" * 5000), "INVALID_QUERY", "deeply"),
        (dog(spread) + f"fragment many on Concept {{ {eleven} }}", "LIMIT_EXCEEDED", "aliases"),
        (dog("...f0") + doubling + "fragment f40 on Concept { id }", "LIMIT_EXCEEDED", "fields"),
        (dog("...f0") + chained + "fragment f3000 on Concept { id }", "INVALID_QUERY", "aborted"),
        (dog("id " * 2000), "LIMIT_EXCEEDED", "times"),
        (dog("...a") + "fragment a on Concept { ...b } fragment b on Concept { ...a }", "INVALID_QUERY", "itself"),
        (nested(3, "(first: 1000)"), "LIMIT_EXCEEDED", "cost"),
        ("query($n: Int = 1000)" + nested(3, "(first: $n)"), "LIMIT_EXCEEDED", "cost"),
        ("{ candidates(first: 1001) { nodes { id } } }", "LIMIT_EXCEEDED", "1,000"),
        ("{ candidates(first: -1) { nodes { id } } }", "BAD_INPUT", "negative"),
        (dog("x: id x: parents { id }"), "INVALID_QUERY", "aliases"),
        ("{ nothing }", "INVALID_QUERY", "nothing"),
        ("{", "INVALID_QUERY", "Syntax"),
        ("query a { latestChange } query b { latestChange }", "INVALID_QUERY", "operationName"),
        ("subscription { changes { at } }", "INVALID_QUERY", "WebSocket"),
    ]
    for query, code, words in cases:
        found, message = curator.error(query)
        assert (found, words in message) == (code, True), (query[:60], message)
    assert curator.error("query($n: Int)" + nested(3, "(first: $n)"), n=1000)[0] == "LIMIT_EXCEEDED"
    assert curator("query($n: Int)" + nested(3, "(first: $n)"), n=5)
    assert curator(nested(2, "(first: 100)")) and curator(nested(4))


def test_values_are_counted_as_they_are_made(filled, served):
    reader = served(filled.store, max_query_cost=100).client("reader")
    answer = reader.ask('{ concept(id: "tiny-entity-n") { descendants { nodes { id label } } } }')
    assert answer["data"] is None
    assert [error["extensions"]["code"] for error in answer["errors"]] == ["LIMIT_EXCEEDED"]
    assert reader('{ concept(id: "tiny-entity-n") { id } }')


def test_a_slow_query_is_stopped(filled, served, monkeypatch):
    monkeypatch.setattr(documents, "_MATCHING", "UNWIND range(1, 2000000000) AS n MATCH (d:Document) WHERE n < 0")
    code, message = served(filled.store, max_query_seconds=0.3).client().error("{ documents { nodes { id } } }")
    assert (code, "time limit" in message) == ("LIMIT_EXCEEDED", True)


def test_a_body_that_is_no_request(curator):
    for body in (
        b"",
        b"[]",
        b'{"query": 1}',
        b'{"query": "\\ud800"}',
        b"\xff",
        b'{"variables": {"a":' + b"[" * 100_000,
    ):
        response = curator.http.post("/graphql", content=body)
        assert (response.status_code, response.json()["errors"][0]["extensions"]["code"]) == (400, "BAD_INPUT")


def test_body_size_and_methods(filled, served):
    http = served(filled.store, max_body_bytes=1000).client().http
    assert http.post("/graphql", json={"query": "{ latestChange }" + " " * 1000}).status_code == 413
    assert http.post("/graphql", content=iter([b" " * 600] * 2)).status_code == 413
    assert http.post("/graphql", content=b"x", headers={"Content-Encoding": "gzip"}).status_code == 400
    assert "data" in http.get("/graphql", params={"query": "{ latestChange }"}).json()
    refused = http.get("/graphql", params={"query": 'mutation { removeDocument(id: "Porto") { changed } }'}).json()
    assert refused["errors"][0]["message"] == "a mutation needs POST"
