"""Long runs of random use, which `make soak` starts."""
