"""Scores of what a removal took and what it left."""
