_target_: disentangle.weighting.Unweighted
