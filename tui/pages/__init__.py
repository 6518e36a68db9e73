"""The room list, the lobby, the recap, and what the games' pages share."""
