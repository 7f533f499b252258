"""Hydra, sweeps, identity and resuming. It knows no command by name."""
