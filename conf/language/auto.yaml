# For a treebank, whose file's name begins with its language.
code: auto
