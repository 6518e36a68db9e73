"""The host: command line, SSH server, limits, timers and saving."""
