sources: [treebank]
