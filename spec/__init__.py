"""Typed core terms, declarations, and the spec document with its YAML form."""
