"""Going through a plan: every case in turn, or one path to a single case."""
