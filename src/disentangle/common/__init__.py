"""What every stage may use: errors, array helpers, files and shipped resources."""
