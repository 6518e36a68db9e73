"""Head Trip: a team guesses how a character would answer."""
