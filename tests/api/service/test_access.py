import json
import re

import pytest
from graphql import GraphQLObjectType, get_named_type
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from api.graphql.limits import level_needed
from api.graphql.schema import CORE_SCHEMA
from api.service.callers import Level
from graph.curation.relations import decide
from graph.tokens import revoke_token
from tests.serving import eventually

VIEWER = {"query": "{ viewer { name } }"}
PORTO = "new:Porto|instance_hypernym|tiny-city-n"

# Every field that a caller without the right to read documents can reach. Think before adding one.
OPEN_FIELDS = {
    "Query": "concept concepts conceptsByIli suggest search relation relationTypes path isA lowestCommonHypernyms "
    "similarity expand changes latestChange viewer",
    "Subscription": "changes",
    "Concept": "id label lemmas pos instance origin examples ili uri category definition trusted mergedFrom relations "
    "parents ancestors pathToRoot descendants otherSenses",
    "Relation": "id type subject object status confidence supported support",
    "RelationType": "name inverse",
    "Proof": "holds chain",
    "Term": "text start end senses expansions",
    "Sense": "concept weight",
    "Expansion": "lemma weight kind concept path",
    "Change": "cursor at model base concepts",
    "Viewer": "name role vocabularyOnly",
}


def introduce(service, payload, **headers):
    """The server's answer to a WebSocket's first message, or the code with which it hangs up."""
    address = service.url.replace("http", "ws") + "/graphql"
    with connect(address, subprotocols=["graphql-transport-ws"], additional_headers=headers, proxy=None) as socket:
        socket.send(json.dumps(payload if "type" in payload else {"type": "connection_init", "payload": payload}))
        try:
            return json.loads(socket.recv(20))["type"]
        except ConnectionClosed as closed:
            return closed.rcvd.code


def test_nobody_gets_in_without_a_token(service):
    http = service.client(None).http
    for headers in ({}, {"Authorization": "Bearer wg_wrong"}, {"Authorization": f"Basic {service.token()}"}):
        for method, path in (("POST", "/graphql"), ("POST", "/upload"), ("GET", "/export/csv"), ("GET", "/metrics")):
            response = http.request(method, path, json=VIEWER, headers=headers)
            assert (response.status_code, response.json()["errors"][0]["extensions"]["code"]) == (
                401,
                "UNAUTHENTICATED",
            )
    assert [http.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 200]
    assert introduce(service, {}) == introduce(service, {"Authorization": "Bearer wg_wrong"}) == 4403
    assert introduce(service, {"type": "subscribe", "id": "1", "payload": VIEWER}) == 4401
    assert introduce(service, {"Authorization": f"Bearer {service.token(name='other')}"}) == "connection_ack"


def test_roles(service, curator):
    reader, admin = service.client("reader"), service.client("admin")
    accept, tokens = f'mutation {{ accept(ids: ["{PORTO}"]) {{ status }} }}', "{ tokens { name } }"
    create = 'mutation { createToken(name: "app", role: READER, vocabularyOnly: true) { secret } }'
    assert reader.error(accept)[0] == curator.error(tokens)[0] == curator.error(create)[0] == "FORBIDDEN"
    assert reader.http.post("/upload?name=a.txt", content=b"x").status_code == 403
    assert reader(f'{{ relation(id: "{PORTO}") {{ status }} }}') == {"status": "CANDIDATE"}
    assert (
        min(level_needed(CORE_SCHEMA.mutation_type, name) for name in CORE_SCHEMA.mutation_type.fields) == Level.CURATOR
    )
    headers = {"Authorization": f"Bearer {admin(create)['secret']}"}
    assert admin.http.post("/graphql", json=VIEWER, headers=headers).json()["data"] == {"viewer": {"name": "app"}}
    assert admin.error(create)[0] == "CONFLICT"
    assert admin('mutation { revokeToken(name: "app") { revoked } }')["revoked"]
    assert admin.http.post("/graphql", json=VIEWER, headers=headers).status_code == 401


def test_the_server_follows_other_processes(filled, curator):
    filled.do(decide, [PORTO], "accepted")
    eventually(lambda: curator('{ concepts(lemma: "Porto") { id } }'))
    revoke_token(filled.store, "first curator")
    eventually(lambda: curator.http.post("/graphql", json=VIEWER).status_code == 401)


def test_the_fields_that_are_open_to_everyone():
    reached, waiting = {}, [CORE_SCHEMA.query_type, CORE_SCHEMA.mutation_type, CORE_SCHEMA.subscription_type]
    for parent in waiting:
        for name, field in parent.fields.items():
            if level_needed(parent, name) == Level.VOCABULARY:
                if not parent.name.endswith(("Connection", "Edge", "PageInfo")):
                    reached.setdefault(parent.name, set()).add(name)
                if isinstance(named := get_named_type(field.type), GraphQLObjectType) and named not in waiting:
                    waiting.append(named)
    assert reached == {name: set(fields.split()) for name, fields in OPEN_FIELDS.items()}


@pytest.mark.parametrize("public", [False, True])
def test_the_vocabulary_alone_holds_nothing_from_a_document(filled, served, public):
    filled.entry("Faro", "Zanzibarian secrets lie here. Faro is a city. Zanzitown is a city.", id="zanzi-file")
    filled.do(decide, ["new:Faro|instance_hypernym|tiny-city-n"], "accepted", note="zanzi note")
    filled.do(decide, ["new:Zanzitown|instance_hypernym|tiny-city-n"], "rejected")
    service = served(filled.store, public_read=public)
    limited = service.client(None) if public else service.client("reader", vocabulary_only=True)
    everything = """{
      concept(id: "new:Faro") { ...all }  concepts(lemma: "Faro") { ...all }  suggest(prefix: "far") { ...all }
      search(text: "faro") { nodes { ...all } }  byWord: search(text: "secrets") { totalCount }
      rejected: concept(id: "new:Zanzitown") { id }  pinned: search(text: "zanzitown") { nodes { id } }
      proposed: concept(id: "new:Porto") { id }  hint: suggest(prefix: "zanzi") { id }
      relation(id: "new:Zanzitown|instance_hypernym|tiny-city-n") { id }
      city: concept(id: "tiny-city-n") { ...all }  expand(text: "city Faro") { expansions { concept { ...all } } }
      changes { nodes { concepts } }  relationTypes { name }
    }
    fragment all on Concept { id definition examples otherSenses { id } descendants { nodes { definition } }
      relations { nodes { id subject { definition } object { definition } } } }"""
    full, seen = service.client("reader")(everything), limited(everything)
    assert ("Zanzibarian" in full["concept"]["definition"], full["byWord"]["totalCount"]) == (True, 1)
    assert (seen["concepts"][0]["id"], seen["search"]["nodes"][0]["id"]) == ("new:Faro", "new:Faro")
    assert [change["concepts"] for change in seen["changes"]["nodes"][-2:]] == [["new:Faro", "tiny-city-n"], []]
    assert seen["byWord"]["totalCount"] == 0
    assert not any(word in json.dumps(seen).lower() for word in ("zanzi", "porto", "capital_of"))

    refusal = "UNAUTHENTICATED" if public else "FORBIDDEN"
    for query in (
        '{ relation(id: "a|b|c") { ...e } } fragment e on Relation { evidence { totalCount } }',
        '{ concept(id: "tiny-city-n") { relations(minConfidence: 0) { totalCount } } }',
        '{ concepts(lemma: "Porto", includeCandidates: true) { id } }',
        '{ suggest(prefix: "Porto", includeCandidates: true) { id } }',
        '{ search(text: "Porto", includeCandidates: true) { totalCount } }',
        "{ changes { nodes { documentsAdded } } }",
        "{ candidates { totalCount } }",
    ):
        assert limited.error(query)[0] == refusal, query
    proof = 'query($id: ID!) { isA(concept: $id, ancestor: "tiny-city-n") { holds } }'
    assert limited.error(proof, id="new:Porto")[0] == limited.error(proof, id="new:Nowhere")[0] == "NOT_FOUND"
    for path in ("/export/lmf", "/export/patterns", "/metrics"):
        assert limited.http.get(path).status_code == (401 if public else 403)
    assert introduce(service, {}) == 4403


def test_a_session_needs_its_csrf_token_everywhere(service):
    browser, secret = service.client(None).http, service.token(name="in a browser")
    cookie = browser.post("/session", headers={"Authorization": f"Bearer {secret}"}).headers["set-cookie"]
    assert ("HttpOnly" in cookie, "SameSite=strict" in cookie, secret in cookie) == (True, True, False)
    name, _, session = cookie.partition(";")[0].partition("=")
    csrf = re.search(r"\b[0-9a-f]{64}\b", browser.get("/", follow_redirects=True).text)[0]

    def status(**headers):
        return browser.post("/graphql", json=VIEWER, headers={"X-CSRF-Token": csrf} | headers).status_code

    assert (status(), status(Origin=service.url)) == (200, 200)
    assert status(**{"X-CSRF-Token": ""}) == status(Origin="http://127.0.0.1:1") == 403
    assert status(**{"Sec-Fetch-Site": "same-site"}) == 403
    assert status(Cookie=f"{name}={session.replace('.', '.9', 1)}") == 401
    assert browser.post("/upload?name=a.txt", content=b"x").status_code == browser.get("/export/csv").status_code == 403
    assert browser.get("/export/csv", params={"csrf": csrf}).status_code == 200
    signed_in = {"Cookie": f"{name}={session}"}
    assert introduce(service, {"csrf": csrf}, **signed_in) == "connection_ack"
    assert introduce(service, {}, **signed_in) == 4403
    with pytest.raises(InvalidStatus, match="403"):
        introduce(service, {"csrf": csrf}, **signed_in, Origin="http://127.0.0.1:1")
    revoke_token(service.store, "in a browser")
    eventually(lambda: status() == 401)
