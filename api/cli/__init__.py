"""The `wordgraft` command."""
