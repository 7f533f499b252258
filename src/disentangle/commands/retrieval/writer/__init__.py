"""Writes a CV in the other gender. docs/retrieval.md says what changes."""
