"""Zpordle: find a number from the p-adic norms of its distances from your guesses."""
