"""The state and rules of rooms. Private: screens and computer players get views."""
