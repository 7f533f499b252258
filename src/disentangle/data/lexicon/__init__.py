"""Word lists and the languages they belong to."""
