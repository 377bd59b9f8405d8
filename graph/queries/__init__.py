"""The reads that serve the API. Those that take many keys make a fixed number of queries."""
