"""What one player sees: the Textual app and line mode."""
