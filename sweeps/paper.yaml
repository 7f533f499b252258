# @package _global_
# The paper's grid on the full lists: 108 runs, once the pairs that a model does not cover are skipped.
hydra:
  sweeper:
    params:
      language: es,fr
      model: beto,camembert,mbert,xlmr
      context: controlled,natural
      weighting: none,mean,median
      estimator: centroid,svm,lda

data:
  max_nouns: null
  align: true  # every run of a language gets the same nouns and folds
