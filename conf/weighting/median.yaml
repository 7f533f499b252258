_target_: disentangle.weighting.MinMax
statistic: median
floor: 0.05
