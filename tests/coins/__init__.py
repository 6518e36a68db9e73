"""A toy third game, to show that a game is a folder and a line in each of two registries."""
