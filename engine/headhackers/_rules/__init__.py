"""Head Hackers' state and rules. Private: screens and computer players get views."""
