"""Does a model find stereotyped sentences likelier? docs/stereotypes.md explains the test."""
