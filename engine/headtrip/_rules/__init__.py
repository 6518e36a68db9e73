"""Head Trip's state and rules. Private: screens and computer players get views."""
