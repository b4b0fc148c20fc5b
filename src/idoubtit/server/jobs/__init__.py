"""Slow work, done in other processes so that it cannot hold up a game."""
