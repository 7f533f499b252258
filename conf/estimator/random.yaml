_target_: disentangle.estimators.Random
rank: null
seed: 0
