"""The managed Neo4j server: fetched once per machine, run once per project, shared between commands."""
