"""The files that users write by hand: read forgivingly, checked whole, and changed without loss."""
