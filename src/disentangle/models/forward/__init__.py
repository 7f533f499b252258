"""Forward passes: from tokens to states."""
