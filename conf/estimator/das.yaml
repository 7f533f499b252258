_target_: disentangle.estimators.das.DAS
steps: 60
batch: 8
learning_rate: 0.005
