"""What every door shares: clock, saving, computer players, admission, limits and log."""
