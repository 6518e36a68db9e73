"""The screens that belong to neither game."""
