"""Head Hackers: clue words that rivals try to predict."""
