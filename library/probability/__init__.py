"""Measures with finite support, kernels, independence, and the extended numbers that they give."""
