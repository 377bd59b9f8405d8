"""Sentences, parses and vectors, and their cache."""
