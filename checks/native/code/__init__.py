"""Machine-level building blocks. Nothing here knows of Lean's terms."""
