"""Loading, forward passes, likelihoods and the vector cache."""
