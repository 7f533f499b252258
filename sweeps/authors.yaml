# @package _global_
# The paper's 108 runs on its authors' released vectors. embeddings.path may name a copy, packed or not.
defaults:
  - paper
  - _self_

embeddings:
  path: hf://datasets/xnxnhp/semantic-gender-direction-embeddings/embeddings.tar.gz
