"""From a claim to the steps that give each variable a value and test each hypothesis."""
