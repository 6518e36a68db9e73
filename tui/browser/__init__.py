"""The same pages for a browser: cells for a canvas, and the rest as native controls."""
