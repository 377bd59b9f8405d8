"""The whole schema. `python -m api.graphql.schema` rewrites schema.graphql."""

from pathlib import Path

import strawberry

from api.graphql.curation import ConceptMutations, RelationMutations
from api.graphql.decisions import DecisionQueries
from api.graphql.documents import DocumentQueries
from api.graphql.edits import DocumentMutations, TrialQueries
from api.graphql.feed import FeedQueries, Subscription
from api.graphql.fields import output
from api.graphql.frames import FrameQueries
from api.graphql.groups import GroupMutations, TermQueries
from api.graphql.jobs import JobMutations, JobQueries
from api.graphql.lookup import LookupQueries
from api.graphql.overview import OverviewQueries
from api.graphql.patterns import PatternQueries
from api.graphql.queue import QueueQueries
from api.graphql.tokens import TokenMutations, TokenQueries

SCHEMA_FILE = Path(__file__).with_name("schema.graphql")


@output
class Query(
    LookupQueries,
    QueueQueries,
    PatternQueries,
    TermQueries,
    FrameQueries,
    DocumentQueries,
    TrialQueries,
    DecisionQueries,
    FeedQueries,
    JobQueries,
    OverviewQueries,
    TokenQueries,
):
    """Reads. They see only trusted edges and concepts, unless they ask for candidates."""


@output
class Mutation(DocumentMutations, RelationMutations, ConceptMutations, GroupMutations, JobMutations, TokenMutations):
    """Writes, for a curator. Each is whole or absent, and visible to the next request."""


schema = strawberry.Schema(Query, Mutation, Subscription)
CORE_SCHEMA = schema._schema  # As graphql-core has it.

if __name__ == "__main__":
    SCHEMA_FILE.write_text(f"{schema}\n", encoding="utf-8")
