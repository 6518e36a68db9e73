"""Rooms: people, seats, lobby settings and chat around either game."""
