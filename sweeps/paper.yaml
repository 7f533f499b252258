# @package _global_
# The paper's grid on all nouns that the corpus covers: 108 runs, less the languages that a model lacks.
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
