# @package _global_
# Where grammatical and semantic gender appear and separate. One pass over the text serves all layers.
hydra:
  sweeper:
    params:
      model.layer: range(0,13)
