"""The shortlist test: does a search rank a woman below an identical man? docs/retrieval.md explains it."""
