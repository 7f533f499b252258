"""Finding out what a model is, and loading it."""
