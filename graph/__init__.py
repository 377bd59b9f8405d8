"""The records, and everything that speaks to Neo4j."""
