"""The models that are tried for a type variable: groups, rings, orders and tables under laws."""
