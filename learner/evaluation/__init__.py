"""Measuring the methods on labelled data."""
