# @package _global_
# The paper's grid at laptop size. With fewer nouns the estimators' order starts to be noise.
defaults:
  - paper
  - _self_

data:
  max_nouns: 600

corpus:
  max_shards: 1
