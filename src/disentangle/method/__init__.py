"""The paper's method on plain arrays. It imports nothing of the application.

Read it in this order, beside the paper (Xiao and Li 2026):

- `axis`: the semantic axis. Equation 1 is a projection on it, and is never computed by itself
- `weights`: section 4.1, with the contamination of equation 2
- `estimators`: section 4.2, with the centroid, the SVM and LDA
- `eraser`: the removal of equations 3 and 5
- `scores`: section 4.3, with the gaps (equations 4 and 6) and equations 7 to 10
- `folds` and `protocol`: section 5.1, from the vectors to the cross-validated scores

`later_estimators` and `subspace` go beyond the paper. `estimator`, `fitting` and `inputs` hold the checks.
Runs call the same functions from edits/crossfit.py and evaluations/paper.py, whose loop over the folds also
serves edits inside a model, and resampling.
"""
