"""Sentences to embed words in: filled templates and mined text."""
