"""Commands and configuration."""
