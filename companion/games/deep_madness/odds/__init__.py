"""Exact odds, from what the players have seen. Loaded only when they are asked for."""
