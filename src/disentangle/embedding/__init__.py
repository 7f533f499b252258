"""Sentences to vectors, and the cache between them."""
