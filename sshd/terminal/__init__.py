"""Bytes to and from a terminal, whether a guest's or the host's own."""
