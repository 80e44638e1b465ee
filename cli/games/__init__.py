"""The commands for the two games."""
