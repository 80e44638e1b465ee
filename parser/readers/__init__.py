"""One reader per blueprint format."""
