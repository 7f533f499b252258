# @package _global_
# A search for LDA's best shrinkage. It needs the extra `optuna`; docs/sweeps.md says how to confirm the winner.
defaults:
  - override /estimator: lda
  - override /hydra/sweeper: optuna

hydra:
  sweeper:
    n_trials: 20
    sampler:
      seed: 0
    params:
      estimator.shrinkage: interval(0.05, 0.9)
