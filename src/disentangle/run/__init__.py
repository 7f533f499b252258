"""One run: its config, its checked inputs, its labels and its files."""
