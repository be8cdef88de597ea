"""Kadath's speed and size, each beside a baseline from the same run: python -m benchmarks."""
