"""The arena: `run` shares out the games, `match` referees them, and `entrants` seats each kind of player."""
