_target_: disentangle.estimators.LDA
shrinkage: 0.1
