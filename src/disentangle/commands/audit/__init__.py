"""Bias tests before and after grammatical gender is removed."""
