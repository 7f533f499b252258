_target_: disentangle.weighting.MinMax
statistic: mean
floor: 0.05
