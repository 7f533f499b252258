"""The command line: composing, running and summarising sweeps."""
