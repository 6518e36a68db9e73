"""Head Hackers' screens, and its sentences."""
