"""The `headgames` command: its flags, and putting a host together."""
