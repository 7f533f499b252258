"""Edits of a model, and their fitting."""
