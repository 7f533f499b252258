"""The least that a command needs. CONTRIBUTING.md says where it goes."""
