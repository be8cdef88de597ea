"""The Madness of Cthulhu, by Orion Cooper."""
