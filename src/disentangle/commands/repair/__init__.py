"""The command `repair`, and the proof of what it did."""
