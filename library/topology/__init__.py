"""Topologies, metrics and Euclidean geometry."""
