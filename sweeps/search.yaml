# @package _global_
# What each further dimension removes and costs. Add evaluation.similarity=FILE for word similarity.
defaults:
  - override /context: both
  - override /estimator: subspace

hydra:
  sweeper:
    params:
      data.varied_per_noun: 0,12
      estimator.rank: 4,8,16,32,64

estimator:
  whiten: true
  keep_semantic: true

evaluation:
  slow_probes: true
