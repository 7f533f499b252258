_target_: disentangle.estimators.Centroid
