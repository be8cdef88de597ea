"""Saved games: one SQLite file each, holding a snapshot for every answer."""
