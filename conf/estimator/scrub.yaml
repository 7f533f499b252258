_target_: disentangle.estimators.scrub.Scrub
tie: true
directions: fitted
keep_semantic: 1.0
layers: null
