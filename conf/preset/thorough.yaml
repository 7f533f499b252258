# @package _global_
# The strongest remover that the search found within its limits on damage. docs/removal.md has its scores.
defaults:
  - override /context: both
  - override /estimator: subspace

estimator:
  rank: 32
  whiten: true
  keep_semantic: true

data:
  varied_per_noun: 12
