"""A folder for each command that makes runs. CONTRIBUTING.md says what one holds."""
