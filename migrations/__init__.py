"""Numbered, forward-only changes to the Neo4j schema and data: modules `mNNNN_name.py`, each with `STATEMENTS`."""
