"""Text and figures for people: the terminal, markup and drawing."""
