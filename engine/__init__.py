"""The games, with no sockets, terminal, clock or event loop."""
