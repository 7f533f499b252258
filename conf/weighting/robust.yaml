_target_: disentangle.weighting.Huber
threshold: 1.345
