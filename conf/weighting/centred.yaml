_target_: disentangle.weighting.Centred
floor: 0.05
