"""Cells, panels, input events, the text editor and dialogs. It knows no game and no room."""
