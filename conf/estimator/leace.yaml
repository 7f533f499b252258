_target_: disentangle.estimators.LEACE
shrinkage: 0.1
