"""Head Trip's screens, and its sentences."""
