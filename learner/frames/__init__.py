"""Verb frames, and the concepts that restrict their slots, after Faure's ASIUM."""
