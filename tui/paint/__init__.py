"""Drawing into a grid of cells, and turning the grid into what a terminal takes."""
