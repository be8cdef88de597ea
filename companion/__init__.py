"""Kadath: runs a board game's automaton and upkeep."""
