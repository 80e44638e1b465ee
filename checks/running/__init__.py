"""Spreading a run over workers, a cache, shards and a cluster."""
