"""The default command: fit a direction, and score it as the paper does."""
