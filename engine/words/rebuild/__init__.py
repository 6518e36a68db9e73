"""Builds the referee's data from WordNet and SCOWL: `python -m engine.words.rebuild`."""
