_target_: disentangle.estimators.INLP
rounds: 16
C: 1.0
