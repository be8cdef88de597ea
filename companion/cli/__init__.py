"""The commands. They wire everything together."""
