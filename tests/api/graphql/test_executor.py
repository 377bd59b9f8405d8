"""Our executor against graphql-core's, on the same resolvers."""

import asyncio

from graphql import get_introspection_query

from api.graphql.context import Context
from api.graphql.schema import schema
from api.service.callers import Caller
from api.service.runtime import Runtime
from graph.tokens import list_tokens

SWITCHED = """query($a: Boolean!, $b: Boolean! = true) { __typename concepts(lemma: "mouse") {
  id @skip(if: $a) ... @include(if: $b) { label ...more } ...more @skip(if: $b) origin __typename } }
fragment more on Concept { parents { id } parents { lemmas } pos @include(if: $a) }"""
CASES = [
    (get_introspection_query(descriptions=True, input_value_deprecation=True), {}),
    ('{ __type(name: "Status") { kind enumValues { name } } none: __type(name: "None") { name } }', {}),
    *((SWITCHED, variables) for variables in ({"a": True}, {"a": False}, {"a": True, "b": False}, {"a": True})),
    (
        """query($filter: CandidateFilter) { candidates(filter: $filter, first: 5) { totalCount pageInfo { endCursor }
          edges { cursor node { status confidence patterns { text } object { trusted }
            subject { definition instance relations(minConfidence: 0) { nodes { supported object { label } } } }
            evidence { nodes { siblings { id } subjectSpan { start } document { kind links { target } } } } } } } }""",
        {"filter": {"minConfidence": 0.55}},
    ),
    # A failure makes null of the nearest field that may be: from memory, from the database, and at the root.
    ('{ latestChange concept(id: "tiny-dog-n") { id parents { relations(first: -1) { totalCount } } } }', {}),
    ('{ a: document(id: "Porto") { id evidence(after: "x") { totalCount } } b: document(id: "more") { id } }', {}),
    ('{ similarity(a: "none", b: "none") latestChange }', {}),
    ('{ latestChange isA(concept: "none", ancestor: "none") { holds } }', {}),
    ('query($word: String = "dog") { concepts(lemma: $word) { id } }', {"word": None}),
]


def test_the_answers_are_those_of_graphql_core(filled, curator):
    async def expected():
        runtime, [token] = Runtime(filled.store), list_tokens(filled.store.database)
        return [await schema.execute(*case, Context(runtime, Caller(token))) for case in CASES]

    for (query, variables), oracle in zip(CASES, asyncio.run(expected()), strict=True):
        answer = curator.ask(query, **variables)
        assert repr(answer["data"]) == repr(oracle.data), query  # The order of the keys counts.
        assert [error["path"] for error in answer.get("errors", ())][:1] == [one.path for one in oracle.errors or ()][
            :1
        ]
        assert "INTERNAL" not in str(answer.get("errors"))


def test_mutations_run_in_order_and_stop_at_a_failure(curator):
    def add(lemma):
        return f'{lemma}: addLemma(concept: "tiny-fox-n", lemma: "{lemma}") {{ concept {{ lemmas }} }}'

    done = curator(f"mutation {{ {add('a')} {add('b')} }}")
    assert [done[name]["concept"]["lemmas"] for name in "ab"] == [["fox", "a"], ["fox", "a", "b"]]
    assert curator.error(f"mutation {{ {add('c')} {add('a')} {add('d')} }}")[0] == "CONFLICT"
    assert curator('{ concept(id: "tiny-fox-n") { lemmas } }')["lemmas"] == ["fox", "a", "b", "c"]
