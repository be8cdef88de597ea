"""Lights and buttons: protocols, drivers, lamp layout and animation. Knows no game."""
