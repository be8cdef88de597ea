"""Arkham Horror: The Scarlet Keys. Kadath keeps the campaign; the scenarios stay on the table."""
