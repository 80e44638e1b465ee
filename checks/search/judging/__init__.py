"""From the record of a search to its verdict, and the words for that."""
