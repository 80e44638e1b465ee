"""What preproof sees: the library's constants, an expression's value, a statement's reading."""
