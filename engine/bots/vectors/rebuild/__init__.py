"""Builds the table of word vectors: `python -m engine.bots.vectors.rebuild`."""
