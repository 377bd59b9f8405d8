"""Plain, immutable records that every layer shares."""
