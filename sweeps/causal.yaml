# @package _global_
# Which estimator's direction the model uses, and where. Add context=treebank and treebank.path for real text.
hydra:
  sweeper:
    params:
      estimator: centroid,svm,lda,das
      model.layer: 1,3,5,7,9,11
      interchange.site: noun,target
evaluation:
  interchange: true
objective: interchange/effect
