"""From Lean text to surface trees: lexer, command splitter, grammar and precedence."""
