import re
from pathlib import Path

from graphql import GraphQLInputObjectType, GraphQLObjectType, build_schema, find_breaking_changes

from api.graphql.schema import CORE_SCHEMA, SCHEMA_FILE, schema

PAGE = Path(__file__).parents[3] / "docs" / "api.md"

# What scripts are written against.
CORE = """
type Query {
  concept(id: ID!): Concept
  concepts(lemma: String!, pos: String): [Concept!]!
  candidates(filter: CandidateFilter, first: Int, after: String): RelationConnection!
  relation(id: ID!): Relation
  document(id: ID!): Document
}
type Concept {
  id: ID!  lemmas: [String!]!  definition: String  ancestors: [Concept!]!
  relations(type: String, minConfidence: Float, first: Int, after: String): RelationConnection!
}
type Relation {
  id: ID!  type: String!  subject: Concept!  object: Concept!  status: Status!  confidence: Float  supported: Boolean!
  evidence(first: Int, after: String): EvidenceConnection!
}
enum Status { KNOWN CANDIDATE ACCEPTED REJECTED }
enum DocumentKind { ENTRY TEXT }
type Evidence { document: Document!  sentence: String!  start: Int!  end: Int!  method: String!  pattern: Pattern }
type Document { id: ID! }
type Pattern { id: ID! }
input CandidateFilter { minConfidence: Float }
input LinkInput { target: String!  start: Int  end: Int }
input DocumentInput { id: ID!  title: String  text: String!  kind: DocumentKind  links: [LinkInput!] }
type DocumentChange { added: [Relation!]!  retracted: [Relation!]! }
type Mutation {
  upsertDocument(input: DocumentInput!): DocumentChange!
  removeDocument(id: ID!): DocumentChange!
  accept(ids: [ID!]!, note: String): [Relation!]!
  reject(ids: [ID!]!, note: String): [Relation!]!
}
type PageInfo { hasNextPage: Boolean!  endCursor: String }
type RelationEdge { cursor: String!  node: Relation! }
type RelationConnection { edges: [RelationEdge!]!  nodes: [Relation!]!  pageInfo: PageInfo!  totalCount: Int! }
type EvidenceConnection { nodes: [Evidence!]!  pageInfo: PageInfo!  totalCount: Int! }
"""


def test_the_schema_file_is_current():
    assert SCHEMA_FILE.read_text(encoding="utf-8") == f"{schema}\n", "run: python -m api.graphql.schema"


def test_the_core_schema_is_kept():
    assert find_breaking_changes(build_schema(CORE), CORE_SCHEMA) == []


def test_every_type_and_field_has_a_description():
    missing = []
    for name, named in CORE_SCHEMA.type_map.items():
        fields = named.fields if isinstance(named, GraphQLObjectType | GraphQLInputObjectType) else {}
        described = {name: named, **{f"{name}.{key}": field for key, field in fields.items()}}
        missing += [key for key, part in described.items() if not part.description and not key.startswith("__")]
    assert missing == []


def test_the_operations_in_the_manual_run(store, served):
    admin = served(store).client("admin")
    # The manual uses the ids of Open English WordNet.
    ids = {"oewn-02086723-n": "tiny-dog-n", "oewn-00015568-n": "tiny-animal-n", "oewn-08542298-n": "tiny-city-n"}
    blocks = re.findall(r"```graphql\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    operations = [re.sub("|".join(ids), lambda found: ids[found[0]], block) for block in blocks]
    assert len(operations) >= 8
    for operation in operations:
        if not operation.startswith("subscription"):
            assert admin(operation), operation
