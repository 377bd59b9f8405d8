"""The API through `gql`, which validates every operation against the schema that it fetches by introspection."""

import asyncio

import pytest
from gql import Client, GraphQLRequest, gql
from gql.transport.exceptions import TransportQueryError
from gql.transport.httpx import HTTPXTransport
from gql.transport.websockets import WebsocketsTransport

from graph.tokens import revoke_token

PORTO = "new:Porto|instance_hypernym|tiny-city-n"
FEED = """subscription($after: String) {
  changes(after: $after) { cursor documentsAdded decisions { action } added { id status } } }"""


def test_queries_and_mutations(service):
    headers = {"Authorization": f"Bearer {service.token()}"}
    transport = HTTPXTransport(f"{service.url}/graphql", headers=headers, timeout=60, trust_env=False)
    with Client(transport=transport, fetch_schema_from_transport=True) as session:
        [edge] = session.execute(gql("{ candidates(first: 1) { edges { node { id } } } }"))["candidates"]["edges"]
        accept = GraphQLRequest("mutation($id: ID!) { accept(ids: [$id]) { status } }", variable_values=edge["node"])
        assert session.execute(accept) == {"accept": [{"status": "ACCEPTED"}]}
        with pytest.raises(TransportQueryError) as refusal:
            session.execute(gql(f'mutation {{ reject(ids: ["{PORTO}"]) {{ id }} }}'))
    assert refusal.value.errors[0]["extensions"] == {"code": "CONFLICT"}


def test_the_feed_resumes_follows_and_ends_with_its_token(filled, service, curator):
    first, second = curator("{ changes { nodes { cursor } } }")["nodes"]
    assert second["cursor"] == curator("{ latestChange }")
    headers = {"Authorization": f"Bearer {service.token('reader', 'follower')}"}
    transport = WebsocketsTransport(
        service.url.replace("http", "ws") + "/graphql", headers=headers, connect_args={"proxy": None}
    )

    async def follow():
        async with asyncio.timeout(60), Client(transport=transport) as session:
            events = session.subscribe(GraphQLRequest(FEED, variable_values={"after": first["cursor"]}))
            seen = [await anext(events)]
            await asyncio.to_thread(filled.text, "later", "Faro is a city.")
            seen.append(await anext(events))
            await asyncio.to_thread(curator, f'mutation {{ accept(ids: ["{PORTO}"]) {{ id }} }}')
            seen.append(await anext(events))
            with pytest.raises(TransportQueryError, match="FORBIDDEN"):
                await session.execute(gql(f'mutation {{ reject(ids: ["{PORTO}"]) {{ id }} }}'))
            await asyncio.to_thread(revoke_token, filled.store, "follower")
            with pytest.raises(TransportQueryError, match="UNAUTHENTICATED"):
                await anext(events)
            return [event["changes"] for event in seen]

    missed, written, decided = asyncio.run(follow())
    assert (missed["cursor"], missed["documentsAdded"]) == (second["cursor"], ["notes", "more"])
    assert written["added"] == [{"id": "new:Faro|instance_hypernym|tiny-city-n", "status": "CANDIDATE"}]
    assert decided["decisions"] == [{"action": "accept"}]
    resumed = curator("query($after: String) { changes(after: $after) { nodes { cursor } } }", after=written["cursor"])
    assert resumed["nodes"] == [{"cursor": decided["cursor"]}]
    assert curator.error('{ changes(after: "OTk5") { totalCount } }')[0] == "BAD_INPUT"
