"""Taking the marks of an applicant's gender out of a text. docs/blinding.md has the rules."""
