"""The server's copy of a player's progress, which needs no account."""
