"""Base vocabularies: reading wordnets and thesauri, keeping them in Neo4j, and moving to a newer one."""
