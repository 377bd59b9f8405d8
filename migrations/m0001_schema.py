"""The constraints and indexes of the graph that docs/architecture.md describes."""

_UNIQUE = [
    ("Project", "id"),
    ("Concept", "id"),
    ("Word", "id"),
    ("Document", "id"),
    ("Relation", "id"),
    ("Score", "queue"),
    ("Model", "id"),
    ("Pattern", "key"),
    ("Decision", "number"),
    ("Change", "number"),
    ("Token", "hash"),
    ("Job", "id"),
]
_INDEXED = [
    ("Document", "source"),
    ("Naming", "key"),
    ("Naming", "redirect"),
    ("Naming", "concept"),
    ("Evidence", "subject_key"),
    ("Evidence", "object_key"),
    ("Evidence", "aliased"),
    ("Pattern", "id"),
    ("Decision", "target"),
    ("Decision", "undoes"),
]

STATEMENTS = [
    *(
        f"CREATE CONSTRAINT {label.lower()}_{key} IF NOT EXISTS FOR (n:{label}) REQUIRE n.{key} IS UNIQUE"
        for label, key in _UNIQUE
    ),
    *(f"CREATE INDEX {label.lower()}_{key} IF NOT EXISTS FOR (n:{label}) ON (n.{key})" for label, key in _INDEXED),
    "CREATE FULLTEXT INDEX concept_text IF NOT EXISTS FOR (n:Concept) "
    "ON EACH [n.lemmas, n.definition, n.curated_lemmas, n.curated_definition]",
]
