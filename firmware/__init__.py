"""Holds main.py, which runs on the Pico and is never imported by the host."""
