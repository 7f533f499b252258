_target_: disentangle.estimators.Subspace
rank: 8
whiten: false
keep_semantic: false
