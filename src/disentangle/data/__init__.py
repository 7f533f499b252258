"""Word lists, languages, templates, corpora and treebanks."""
