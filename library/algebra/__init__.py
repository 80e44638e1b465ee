"""Groups, rings and modules with their subobjects and maps; matrices, polynomials and series."""
