"""One player's whole screen: which page is up, where input goes, and what is drawn."""
