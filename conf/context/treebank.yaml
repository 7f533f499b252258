defaults:
  - _self_
  - override /language@_global_.language: auto

sources: [treebank]
