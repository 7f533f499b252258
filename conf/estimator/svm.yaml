_target_: disentangle.estimators.SVM
C: 1.0
