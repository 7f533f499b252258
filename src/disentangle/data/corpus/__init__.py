"""Corpus files and their formats."""
