"""The front ends: the full screen, and the text and JSON modes."""
